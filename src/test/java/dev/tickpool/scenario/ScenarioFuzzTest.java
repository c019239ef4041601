package dev.tickpool.scenario;

import dev.tickpool.fuzz.Fuzzer;
import dev.tickpool.text.DocumentLimits;
import dev.tickpool.text.Documents;
import dev.tickpool.text.InputError;
import dev.tickpool.text.Json;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

public class ScenarioFuzzTest {
    @Test
    void anyBytesGiveAnInputErrorOrAScenarioThatSurvivesItsBundle() throws Exception {
        Fuzzer.fuzz(
                ScenarioFuzzTest.class,
                List.of(
                        Scenarios.EVERY_KEY,
                        Json.pretty(Scenarios.read(Scenarios.EVERY_KEY).bundle()),
                        "params: {a: &a [1, 0x1F, -.5e3, \"\\u00e9\"], b: *a, c: &c {d: !!str 1}, e: {<<: *c}}"));
    }

    public static void fuzzerTestOneInput(byte[] bytes) {
        Scenario scenario;
        try {
            scenario = Draft.of(Documents.read(bytes, null, DocumentLimits.DEFAULT), DocumentLimits.DEFAULT)
                    .check();
        } catch (InputError expected) {
            return;
        }
        scenario.expect().forEach(expectation -> expectation.against(Map.of("hits", 1.0)));
        String bundle = Json.text(scenario.bundle());
        String again = Json.text(Scenarios.read(bundle).bundle());
        if (!again.equals(bundle)) {
            throw new AssertionError(bundle + " was read back as " + again);
        }
    }
}
