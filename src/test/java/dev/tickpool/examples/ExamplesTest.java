package dev.tickpool.examples;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tickpool.engine.spec.WorldLimits;
import dev.tickpool.fixture.Callers;
import dev.tickpool.job.ParallelRuns;
import dev.tickpool.play.Run;
import dev.tickpool.scenario.Draft;
import dev.tickpool.scenario.Expectation.Outcome;
import dev.tickpool.text.DocumentLimits;
import dev.tickpool.tool.run.SingleRun;
import dev.tickpool.world.Summary;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class ExamplesTest {
    @AutoClose
    private final ParallelRuns runs = new ParallelRuns(Callers.RUNNERS, 1, WorldLimits.DEFAULT);

    static List<Path> examples() throws IOException {
        try (var files = Files.find(Path.of("scripts"), 2, (file, _) -> file.endsWith("scenario.yaml"))) {
            return files.sorted().toList();
        }
    }

    @ParameterizedTest
    @MethodSource("examples")
    void anExampleMeetsItsExpectationsAndReturnsNothingTwice(Path example) {
        var scenario = Draft.load(example, DocumentLimits.DEFAULT).check();

        Summary summary = runs.call(new SingleRun(Run.of(scenario), Set.of(), false, null))
                .outcome()
                .orThrow();

        assertThat(summary.expectations()).isNotEmpty().allMatch(Outcome::met);
        assertThat(summary.pools()).allMatch(pool -> pool.doubleReturns() == 0);
    }
}
