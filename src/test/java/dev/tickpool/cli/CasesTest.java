package dev.tickpool.cli;

import static dev.tickpool.cli.Invocation.tickpool;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Each case is a scenario whose {@code expect} follows from the rules that its first lines name. */
class CasesTest {
    static List<Path> cases() throws IOException {
        try (Stream<Path> files = Files.list(Path.of("src/test/resources/cases"))) {
            return files.sorted().toList();
        }
    }

    @ParameterizedTest(name = "{0}")
    @MethodSource("cases")
    void meetsItsExpectations(Path file) {
        Invocation run = tickpool("run", file);

        assertThat(run.status()).as(run.out() + run.err()).isZero();
        assertThat(run.out()).containsPattern("(\\d+) of \\1 expectations met");
    }
}
