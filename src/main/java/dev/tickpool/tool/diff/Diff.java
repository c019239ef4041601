package dev.tickpool.tool.diff;

import dev.tickpool.engine.error.ScriptError;
import dev.tickpool.engine.spec.TypeSpec;
import dev.tickpool.job.Job;
import dev.tickpool.job.ParallelRuns;
import dev.tickpool.job.RemoteCall;
import dev.tickpool.job.Seeds;
import dev.tickpool.play.Play;
import dev.tickpool.play.Run;
import dev.tickpool.play.WorldOpener;
import dev.tickpool.runner.Runaway;
import dev.tickpool.text.InputError;
import dev.tickpool.text.Suggestion;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Two scenarios, played side by side. A unit is a seed.
 *
 * @param seeds null to play each with its own
 */
public record Diff(Run old, Run now, @Nullable Seeds seeds, DiffOptions options)
        implements Job<Diff.Played, DiffReport> {
    /**
     * One seed's result.
     *
     * @param old with {@code now}, each side's results by their paths in a summary
     * @param error why the sides cannot be compared to their end; one side's script error is only a difference
     */
    public record Played(
            long seed,
            DiffReport.@Nullable Difference difference,
            Map<String, @Nullable Object> old,
            Map<String, @Nullable Object> now,
            @Nullable String error) {}

    /** One side by itself, to see whether it fits in a runner. */
    private record Alone(Run run) implements RemoteCall<Long> {
        @Override
        public Long run(WorldOpener opener) {
            try (Play play = opener.open(run)) {
                return play.toEnd().tick();
            }
        }
    }

    public Diff {
        var types = Stream.concat(old.spec().types().stream(), now.spec().types().stream())
                .map(TypeSpec::name)
                .distinct()
                .toList();
        for (String ignored : options.ignoredTypes()) {
            if (!types.contains(ignored)) {
                throw new InputError("the type to ignore: " + Suggestion.unknown("type", ignored, types));
            }
        }
    }

    @Override
    public int units() {
        return seeds == null ? 1 : seeds.count();
    }

    @Override
    public Played run(int unit, WorldOpener opener) {
        var before = DiffRun.play(seeded(old, unit), opener);
        var after = DiffRun.play(seeded(now, unit), opener);
        long seed = after.run().seed();
        if (!before.loads() || !after.loads()) {
            String error =
                    before.loads() ? "the new scenario: " + after.error() : "the old scenario: " + before.error();
            return new Played(seed, null, Map.of(), Map.of(), error);
        }
        boolean bothFail = before.failure() != null && after.failure() != null;
        return new Played(
                seed,
                new FirstDifference(before, after, options, opener).find(),
                before.results(options.ignoredTypes()),
                after.results(options.ignoredTypes()),
                bothFail ? "both scenarios fail, the new one with " + after.error() : null);
    }

    /** The runner died with both worlds in it. If only one of them also does that alone, it is the difference. */
    @Override
    public Played failed(int unit, RuntimeException failure, ParallelRuns runs) {
        long seed = seeded(now, unit).seed();
        ScriptError before = failureAlone(seeded(old, unit), runs);
        ScriptError after = failureAlone(seeded(now, unit), runs);
        boolean isOneSided = (before == null) != (after == null);
        String side = isOneSided ? "the " + (before == null ? "new" : "old") + " scenario: " : "";
        var difference = isOneSided ? FirstDifference.ofFailures(seed, before, after) : null;
        return new Played(seed, difference, Map.of(), Map.of(), side + failure.getMessage());
    }

    private static @Nullable ScriptError failureAlone(Run run, ParallelRuns runs) {
        try {
            var _ = runs.call(new Alone(run));
            return null;
        } catch (Runaway runaway) {
            return runaway.error();
        } catch (ScriptError couldNotBeStopped) {
            return couldNotBeStopped;
        }
    }

    private Run seeded(Run side, int unit) {
        return seeds == null ? side : side.withSeed(seeds.get(unit));
    }

    @Override
    public Class<Played> resultType() {
        return Played.class;
    }

    @Override
    public DiffReport conclude(Stream<Played> results, ParallelRuns runs) {
        var tally = new DiffTally(options);
        results.forEachOrdered(tally::add);
        return tally.report();
    }
}
