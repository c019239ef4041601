package dev.tickpool.job.diff;

import dev.tickpool.engine.error.Refusal;
import dev.tickpool.engine.error.ScriptError;
import dev.tickpool.engine.spec.TypeSpec;
import dev.tickpool.job.Bench;
import dev.tickpool.job.Crew;
import dev.tickpool.job.Job;
import dev.tickpool.job.Line;
import dev.tickpool.job.Seeds;
import dev.tickpool.job.diff.DiffReport.Difference;
import dev.tickpool.scenario.Scenario;
import dev.tickpool.script.LastWrite;
import dev.tickpool.script.ScriptData;
import dev.tickpool.text.InputError;
import dev.tickpool.text.Suggestion;
import java.util.ArrayList;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Two scenarios, played side by side. A unit is a seed.
 *
 * @param seeds null to play each with its own
 */
public record Diff(Scenario old, Scenario now, @Nullable Seeds seeds, Leniency leniency)
        implements Job<Diff.Played, DiffReport> {

    /**
     * One seed's result.
     *
     * @param old with {@code now}, each side's results by their paths in a summary
     * @param error why the sides cannot be compared; one side's failure in a tick is only a difference
     */
    public record Played(
            long seed,
            @Nullable Difference difference,
            Map<String, @Nullable Object> old,
            Map<String, @Nullable Object> now,
            @Nullable String error) {}

    public Diff {
        var types = Stream.concat(old.world().types().stream(), now.world().types().stream())
                .map(TypeSpec::name)
                .distinct()
                .toList();
        for (String ignored : leniency.ignoredTypes()) {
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
    public Played run(int unit, Bench bench) {
        long seed = seedOf(now, unit);
        String opening = "old";
        try (var before = new Contender(old, seedOf(old, unit), leniency.ignoredTypes(), bench)) {
            opening = "new";
            try (var after = new Contender(now, seed, leniency.ignoredTypes(), bench)) {
                Difference difference = firstDifference(seed, before, after, bench);
                Map<String, @Nullable Object> oldResults = before.finish();
                Map<String, @Nullable Object> newResults = after.finish();
                String error = before.failure() == null || after.failure() == null
                        ? null
                        : "both scenarios fail, the new one with " + newResults.get("error");
                return new Played(seed, difference, oldResults, newResults, error);
            }
        } catch (ScriptError | Refusal failure) {
            return new Played(seed, null, Map.of(), Map.of(), "the " + opening + " scenario: " + failure.getMessage());
        }
    }

    private long seedOf(Scenario scenario, int unit) {
        return seeds == null ? scenario.world().seed() : seeds.get(unit);
    }

    private @Nullable Difference firstDifference(long seed, Contender before, Contender after, Bench bench) {
        var comparison = new TickComparison(before.side(), after.side(), leniency);
        while (before.failure() == null && after.failure() == null) {
            Mismatch found = comparison.first();
            if (found != null) {
                return new Difference(
                        seed,
                        after.tick(),
                        found.actor(),
                        found.path(),
                        ScriptData.asJson(found.old()),
                        ScriptData.asJson(found.now()),
                        found.watch() == null ? null : writer(found.watch(), seed, after.tick(), bench));
            }
            if (before.isOver() || after.isOver()) {
                return before.isOver() == after.isOver()
                        ? null
                        : new Difference(seed, after.tick(), null, "ticks", old.ticks(), now.ticks(), null);
            }
            before.playOneTick();
            after.playOneTick();
        }
        return ofFailure(seed, before.failure(), after.failure());
    }

    private static @Nullable Difference ofFailure(
            long seed, @Nullable ScriptError before, @Nullable ScriptError after) {
        ScriptError only = before == null ? after : after == null ? before : null;
        if (only == null) {
            return null;
        }
        var actor = only.actor();
        return new Difference(
                seed,
                only.tick(),
                actor == null ? null : new DiffReport.Who(actor.id(), actor.type(), actor.name()),
                "error",
                before == null ? null : before.reason(),
                after == null ? null : after.reason(),
                after == null ? null : lineOf(after.place()));
    }

    /** Seeing what scripts write is slow, so the new side is played again for it, only as far as is needed. */
    private @Nullable Line writer(Mismatch.Watch watch, long seed, long tick, Bench bench) {
        var found = new ArrayList<LastWrite>();
        var options = bench.options().tappedBy((world, scripts) -> {
            var target = new LastWrite.Target(tick, watch.actor(), watch.property());
            found.add(new LastWrite(world, scripts, target, watch.reader().apply(world, scripts)));
            return found.getFirst();
        });
        try (var world = bench.open(now.world().withSeed(seed), options)) {
            bench.step(world, tick);
            return lineOf(found.getFirst().place());
        } catch (ScriptError _) {
            // Being watched took it past its budget. The difference stands without its line.
            return null;
        }
    }

    private static @Nullable Line lineOf(ScriptError.@Nullable Place place) {
        return place == null || place.script() == null || place.line() == 0
                ? null
                : new Line(place.script(), place.line());
    }

    @Override
    public Class<Played> resultType() {
        return Played.class;
    }

    @Override
    public DiffReport conclude(Stream<Played> results, Crew crew) {
        var tally = new DiffTally(leniency);
        results.forEachOrdered(tally::add);
        return tally.report();
    }
}
