package dev.tickpool.tool.test;

import static java.util.Objects.requireNonNull;

import dev.tickpool.engine.error.ScriptError;
import dev.tickpool.engine.spec.WorldSpec;
import dev.tickpool.job.Job;
import dev.tickpool.job.ParallelRuns;
import dev.tickpool.job.Seeds;
import dev.tickpool.job.Timed;
import dev.tickpool.play.Play;
import dev.tickpool.play.Run;
import dev.tickpool.play.WorldOpener;
import dev.tickpool.runner.Runaway;
import dev.tickpool.text.InputError;
import dev.tickpool.world.Simulation;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Plays tests that have been found. A unit is one test with one seed. */
public final class TestRuns implements Job<Timed<TestRuns.Result>, TestReport> {
    /** The failure is null if the test passed, and the counts are by script and line. */
    public record Result(@Nullable ScriptError failure, Map<String, Map<Integer, Long>> lineCounts) {}

    private record Batch(WorldSpec world, Seeds seeds) {}

    /** By the number of the first unit. */
    private final TreeMap<Integer, Batch> batches = new TreeMap<>();

    private final int units;
    private final boolean coverage;
    private final transient TestSuite.Plan plan;

    public TestRuns(TestSuite.Plan plan, boolean coverage) {
        this.plan = plan;
        this.coverage = coverage;
        int count = 0;
        for (PlannedTest test : plan.tests()) {
            if (test.setup() != null) {
                batches.put(count, new Batch(test.setup().world(), test.setup().seeds()));
                count += test.runs();
            }
            if (count > Seeds.MOST_RUNS) {
                throw new InputError("the tests and their seeds come to more than " + Seeds.MOST_RUNS + " runs");
            }
        }
        units = count;
    }

    @Override
    public int units() {
        return units;
    }

    @Override
    public String unitName() {
        return "runs";
    }

    @Override
    public Timed<Result> run(int unit, WorldOpener opener) {
        var batch = requireNonNull(batches.floorEntry(unit));
        long seed = batch.getValue().seeds().get(unit - batch.getKey());
        // The test's own time limit ends it.
        var run = new Run(batch.getValue().world().withSeed(seed), Long.MAX_VALUE, List.of());
        return Timed.of(() -> play(run, opener));
    }

    private Result play(Run run, WorldOpener opener) {
        try (Play play = opener.open(run, options -> coverage ? options.countingLines() : options)) {
            RuntimeException broken = play.toEnd().failure();
            if (broken != null) {
                return resultOf(broken);
            }
            Simulation world = play.world();
            ScriptError failure = world.testFailure();
            return new Result(
                    failure == null ? null : failure.withLog(world.logSince(0)),
                    coverage ? world.lineCounts() : Map.of());
        }
    }

    @Override
    public Timed<Result> failed(int unit, RuntimeException failure, ParallelRuns runs) {
        return new Timed<>(resultOf(failure), 0);
    }

    private static Result resultOf(RuntimeException failure) {
        ScriptError error = switch (failure) {
            case ScriptError script -> script;
            case Runaway runaway -> runaway.error();
            default -> new ScriptError(String.valueOf(failure.getMessage()), ScriptError.Place.UNKNOWN, 0, null, false);
        };
        return new Result(error, Map.of());
    }

    @Override
    public Class<Timed<Result>> resultType() {
        return Timed.type();
    }

    @Override
    public TestReport conclude(Stream<Timed<Result>> results, ParallelRuns runs) {
        Iterator<Timed<Result>> next = results.iterator();
        var covered = new Coverage();
        var tests = new ArrayList<TestResult>();
        var errors = new ArrayList<>(plan.errors());
        for (PlannedTest test : plan.tests()) {
            if (test.setup() != null) {
                tests.add(fold(test, test.setup(), next, covered));
            } else if (test.fault() != null) {
                tests.add(TestResult.unplayable(test, test.fault()));
                errors.add(test.file() + ": the test '" + test.name() + "' cannot be played: " + test.fault());
            } else {
                tests.add(TestResult.skipped(test));
            }
        }
        return TestReport.of(tests, errors, coverage ? covered : null);
    }

    private static TestResult fold(
            PlannedTest test, PlannedTest.Setup setup, Iterator<Timed<Result>> results, Coverage covered) {
        double seconds = 0;
        int failures = 0;
        long firstSeed = 0;
        ScriptError first = null;
        for (int index = 0; index < test.runs(); index++) {
            Timed<Result> run = results.next();
            seconds += run.seconds();
            covered.add(setup.stage(), run.result().lineCounts());
            if (run.result().failure() != null && ++failures == 1) {
                first = run.result().failure();
                firstSeed = setup.seeds().get(index);
            }
        }
        return first == null
                ? TestResult.passed(test, seconds)
                : TestResult.failed(test, new TestFailure(test, setup.stage(), firstSeed, failures, first), seconds);
    }
}
