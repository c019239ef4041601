package dev.tickpool.world.journal;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.tickpool.fuzz.Fuzzer;
import dev.tickpool.text.DocumentLimits;
import dev.tickpool.text.InputError;
import java.util.List;
import org.junit.jupiter.api.Test;

public class ImportFuzzTest {
    @Test
    void anyBytesGiveAnInputErrorOrAJournalThatSurvivesAnotherExport() throws Exception {
        List<Entry> entries =
                """
                {"do":"start","body":{"types":{"T":{}}},"seed":1,"params":{"a":[1]}}
                {"do":"code","name":"T","body":{"source":"export default class {}"}}
                {"do":"pool","name":"p","body":{"type":"T"}}
                {"do":"spawn","body":[{"pool":"p"}]}
                {"do":"change","name":"1","body":{"x":0.5}}
                {"do":"require","name":"1","on":"2"}
                {"do":"release","name":"1"}
                {"do":"step","input":null}
                """.lines().map(command -> new Entry(command, 0, "00ff")).toList();
        byte[] sample = ExportFile.write(new Journal(entries, "{\"hash\":\"00ff\"}"));

        Fuzzer.fuzz(ImportFuzzTest.class, List.of(new String(sample, UTF_8)));
    }

    public static void fuzzerTestOneInput(byte[] bytes) {
        Journal journal;
        try {
            journal = ExportFile.read(bytes, DocumentLimits.DEFAULT);
        } catch (InputError expected) {
            return;
        }
        if (!ExportFile.read(ExportFile.write(journal), DocumentLimits.DEFAULT).equals(journal)) {
            throw new AssertionError("a second export changed " + journal);
        }
    }
}
