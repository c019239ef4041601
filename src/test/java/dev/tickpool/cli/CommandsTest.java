package dev.tickpool.cli;

import static dev.tickpool.cli.Invocation.tickpool;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class CommandsTest {
    private static final String GALAGA = "scripts/galaga/scenario.yaml";

    @TempDir
    Path folder;

    @Test
    void helpListsTheCommandsAndEachHasItsOwn() {
        assertThat(tickpool("--help").out()).contains("run ", "bundle ", "init ");
        assertThat(tickpool("run", "--help").out()).contains("Usage: tickpool run", "--seed", "--set");
        assertThat(tickpool("help", "init").out()).contains("Usage: tickpool init");
    }

    @ParameterizedTest(name = "{0}")
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            ``                                             | Usage: tickpool
            rnu                                            | did you mean 'run'
            run                                            | FILE
            run nowhere.yaml                               | nowhere.yaml: there is no such file
            run scripts/galaga/scenario.yaml --jsn         | did you mean '--json'
            run scripts/galaga/scenario.yaml --ticks many  | 'many' is not a whole number
            run scripts/galaga/scenario.yaml --ticks -1    | --ticks must not be negative
            bundle scripts/galaga/scenario.yaml --set seed | KEY=VALUE
            init pom.xml                                   | pom.xml: a file is already there
            """)
    void badInputIsStatusTwoWithItsCauseOnStandardError(String words, String cause) {
        Invocation refused = tickpool(words.isEmpty() ? new Object[0] : words.split(" "));

        assertThat(refused.status()).isEqualTo(2);
        assertThat(refused.out()).isEmpty();
        assertThat(refused.err()).contains(cause).doesNotContain("Exception");
    }

    @Test
    void aBundleRunsElsewhereToTheSameHash() throws IOException {
        Path bundle = Files.writeString(
                folder.resolve("bundle.json"),
                tickpool("bundle", GALAGA, "--ticks", 60).out());

        assertThat(tickpool("run", bundle, "--json").json("hash"))
                .isEqualTo(tickpool("run", GALAGA, "--ticks", 60, "--json").json("hash"));
    }

    @Test
    void initWritesAScenarioThatMeetsItsExpectations() {
        Path game = folder.resolve("new/game");

        assertThat(tickpool("init", game).status()).isZero();

        assertThat(game.resolve("tickpool.d.ts")).hasSameTextualContentAs(Path.of("scripts/tickpool.d.ts"));
        assertThat(game.toFile().list()).contains("jsconfig.json", "scenario.schema.json");
        assertThat(tickpool("run", game.resolve("scenario.yaml")).status()).isZero();
    }

    @Test
    void initWritesNothingIfItWouldOverwriteAnything() throws IOException {
        Files.writeString(folder.resolve("jsconfig.json"), "mine");

        assertThat(tickpool("init", folder).status()).isEqualTo(2);

        assertThat(folder.toFile().list()).containsExactly("jsconfig.json");
        assertThat(folder.resolve("jsconfig.json")).hasContent("mine");
    }
}
