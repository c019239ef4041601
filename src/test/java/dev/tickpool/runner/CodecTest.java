package dev.tickpool.runner;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.tickpool.engine.error.ScriptError;
import dev.tickpool.scenario.Draft;
import dev.tickpool.text.DocumentLimits;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class CodecTest {
    private final Codec writer = new Codec();
    private final Codec reader = new Codec();

    private byte[] write(Object value) {
        return writer.write(new Message.Answer(1, value));
    }

    private Object across(Object value) {
        return ((Message.Answer) reader.read(write(value))).value();
    }

    @Test
    void dataThatJsonWouldChangeArrivesAsItWas() {
        var data = Arrays.asList(1L, 1.0, -0.0, Double.NaN, null, "\ud800 alone", "\0", List.of(Map.of()));

        assertThat(across(data.stream().toList())).isEqualTo(data);
    }

    @Test
    void viewsKeepTheirOrderAndSortedMapsStaySorted() {
        var written = new LinkedHashMap<String, Integer>();
        List.of("z", "a", "m").forEach(key -> written.put(key, 0));

        assertThat(across(Collections.unmodifiableMap(written))).hasToString("{z=0, a=0, m=0}");
        assertThat(across(Collections.unmodifiableSortedMap(new TreeMap<>(written))))
                .isInstanceOf(SortedMap.class);
    }

    @Test
    void aScenarioArrivesWhole() {
        var scenario = Draft.load(Path.of("scripts/galaga/scenario.yaml"), DocumentLimits.DEFAULT)
                .check();

        assertThat(across(scenario)).isEqualTo(scenario);
    }

    @Test
    void anErrorKeepsItsPlace() {
        var place = new ScriptError.Place("boss.js", 3, 7, List.of("onTick"));

        assertThat(across(new ScriptError("no", place, 9, null, false)))
                .isInstanceOfSatisfying(
                        ScriptError.class, error -> assertThat(error.place()).isEqualTo(place));
    }

    @Test
    void aParcelCrossesOnceAndAgainOnlyAfterItWasForgotten() {
        var big = SharedValue.of("x".repeat(10_000));
        across(big);
        byte[] again = write(big);

        assertThat(again).hasSizeLessThan(200);
        assertThat(reader.read(again)).isEqualTo(new Message.Answer(1, big));

        var many = IntStream.range(0, 20).mapToObj(SharedValue::of).toList();
        new Random(1)
                .ints(500, 0, many.size())
                .mapToObj(many::get)
                .forEach(parcel -> assertThat(across(parcel)).isEqualTo(parcel));
    }

    @Test
    void aMessageThatCannotBeWrittenLeavesBothEndsInStep() {
        var parcel = SharedValue.of("job");

        assertThatThrownBy(() -> write(List.of(parcel, Thread.currentThread()))).isInstanceOf(RuntimeException.class);
        assertThat(across(parcel)).isEqualTo(parcel);
    }
}
