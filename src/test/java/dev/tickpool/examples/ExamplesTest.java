package dev.tickpool.examples;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tickpool.fixture.WorldBuilder;
import dev.tickpool.fixture.WorldTest;
import dev.tickpool.job.Run;
import dev.tickpool.scenario.Draft;
import dev.tickpool.scenario.Expectation.Outcome;
import dev.tickpool.scenario.document.DocumentLimits;
import dev.tickpool.world.RunOptions;
import dev.tickpool.world.Summary;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

@WorldTest
class ExamplesTest {
    static List<Path> examples() throws IOException {
        try (var files = Files.find(Path.of("scripts"), 2, (file, _) -> file.endsWith("scenario.yaml"))) {
            return files.sorted().toList();
        }
    }

    @ParameterizedTest
    @MethodSource("examples")
    void anExampleMeetsItsExpectationsAndReturnsNothingTwice(Path example) {
        var scenario = Draft.load(example, DocumentLimits.DEFAULT).check();

        Summary summary = Run.toEnd(WorldBuilder.ASSEMBLER, scenario, RunOptions.DEFAULT);

        assertThat(summary.expectations()).isNotEmpty().allMatch(Outcome::met);
        assertThat(summary.pools()).allMatch(pool -> pool.doubleReturns() == 0);
    }
}
