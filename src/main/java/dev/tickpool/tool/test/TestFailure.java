package dev.tickpool.tool.test;

import dev.tickpool.engine.error.ScriptError;
import dev.tickpool.play.Rerun;
import dev.tickpool.play.SourceLine;
import dev.tickpool.report.Blocks;
import dev.tickpool.tool.kit.ScenarioInput;
import dev.tickpool.tool.run.RunDocument;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The first run of a test that failed, and how to see it again.
 *
 * @param failedSeeds how many of the test's seeds failed
 */
record TestFailure(PlannedTest test, Stage stage, long seed, int failedSeeds, ScriptError error) {
    private static final int LOG_LINES = 10;

    String message() {
        String culprit = error.actor() == null ? "" : " (in " + error.actor() + ")";
        String noScenario = stage.isEmpty() && error.reason().startsWith("there is no")
                ? "\nThe world is empty, since there is no scenario.yaml at or above the test file."
                : "";
        return error.reason() + culprit + noScenario;
    }

    /** The test's own line, if nothing more exact is known. */
    @Nullable
    SourceLine line() {
        SourceLine line = SourceLine.of(error.place());
        return line == null ? TestResult.lineOf(test.declared()) : line;
    }

    Blocks details() {
        ScenarioInput scenario = stage.playing(test.declared());
        SourceLine line = line();
        String others = test.runs() == 1 ? "" : " (" + failedSeeds + " of " + test.runs() + " seeds failed)";
        String where = line == null ? "" : ", at " + stage.shown(line.script()) + ":" + line.line();
        List<String> stack = error.place().stack();
        var details = new Blocks()
                .lines(message().lines().toList())
                .note("In tick " + error.tick() + " of seed " + seed + others + where)
                .add(line == null ? null : scenario.excerpt(line, error.place().column()))
                .lines(stack.stream()
                        .skip(1)
                        .map(frame -> "  called from " + frame)
                        .toList())
                .lines(RunDocument.logLines(error.log(), LOG_LINES))
                .command("Run it again", test.command().withSeed(seed));
        if (!stage.isEmpty()) {
            Rerun rerun = scenario.rerun();
            details.command("See it", rerun.viewer(seed, error.tick(), null))
                    .command(
                            "Stop there",
                            rerun.endingAt(error.tick())
                                    .debugger(seed, error.tick(), SourceLine.of(error.place()), null));
        }
        return details;
    }
}
