package dev.tickpool.tool.diff;

import static java.util.Objects.requireNonNull;

import dev.tickpool.engine.error.ScriptError;
import dev.tickpool.play.Lockstep;
import dev.tickpool.play.Play;
import dev.tickpool.play.Results;
import dev.tickpool.play.SourceLine;
import dev.tickpool.play.WorldOpener;
import dev.tickpool.play.fight.TickRecord;
import dev.tickpool.script.LastWrite;
import dev.tickpool.tool.diff.DiffReport.Difference;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Plays two sides again, tick beside tick, up to the first thing in which they differ. */
record FirstDifference(DiffRun old, DiffRun now, DiffOptions options, WorldOpener opener) {
    /** Null if they are the same fight. */
    @Nullable
    Difference find() {
        Mismatch found = null;
        long tick = 0;
        try (var lockstep = new Lockstep()) {
            var before = new RecordedSide(old, options.ignoredTypes(), lockstep, opener);
            var after = new RecordedSide(now, options.ignoredTypes(), lockstep, opener);
            var comparison = new TickComparison(new ValueComparison(options, before::rank, after::rank));
            while (found == null && lockstep.advance()) {
                if (before.failure() != null || after.failure() != null) {
                    return ofFailures(now.run().seed(), before.failure(), after.failure());
                }
                TickRecord latest = after.latest();
                tick = latest.tick();
                found = comparison.first(before.latest(), latest);
                if (found == null && before.isOver() != after.isOver()) {
                    found = Mismatch.ofWorld(
                            "ticks", old.run().ticks(), now.run().ticks());
                }
            }
        }
        found = found == null ? inRows() : found;
        return found == null ? null : withLine(found, tick);
    }

    /** Null if both fail in the same words, and so have the same row. */
    static @Nullable Difference ofFailures(long seed, @Nullable ScriptError before, @Nullable ScriptError after) {
        boolean both = before != null && after != null;
        ScriptError shown = requireNonNull(after == null ? before : after);
        String was = before == null ? null : both ? Results.repeatable(before) : before.reason();
        String is = after == null ? null : both ? Results.repeatable(after) : after.reason();
        ScriptError.Culprit actor = shown.actor();
        var who = actor == null ? null : new DiffReport.Who(actor.id(), actor.type(), actor.name());
        return Objects.equals(was, is)
                ? null
                : new Difference(
                        seed,
                        shown.tick(),
                        who,
                        "error",
                        was,
                        is,
                        after == null ? null : SourceLine.of(after.place()),
                        null);
    }

    /** A row can differ by no event, as through its seed. Options that pass over things leave a hash no meaning. */
    private @Nullable Mismatch inRows() {
        Map<String, @Nullable Object> before = old.lastResorts();
        Map<String, @Nullable Object> after = now.lastResorts();
        return after.keySet().stream()
                .filter(column -> options.isExact() && !Objects.equals(before.get(column), after.get(column)))
                .map(column -> Mismatch.ofWorld(column, before.get(column), after.get(column)))
                .findFirst()
                .orElse(null);
    }

    /** A line that wrote the value in that very tick explains it better than a spawn that brought it along. */
    private Difference withLine(Mismatch found, long tick) {
        LastWrite.Origin origin = originOf(found.newProbe(), now, tick);
        LastWrite.Origin oldOrigin =
                origin != null && !origin.cameWithTheSpawn() ? null : originOf(found.oldProbe(), old, tick);
        boolean isOld = oldOrigin != null && (origin == null || !oldOrigin.cameWithTheSpawn());
        LastWrite.Origin shown = isOld ? oldOrigin : origin;
        SourceLine line = shown == null ? null : SourceLine.of(shown.place());
        return new Difference(
                now.run().seed(),
                tick,
                found.actor() == null ? null : DiffReport.Who.of(found.actor()),
                found.path(),
                ValueComparison.asJson(found.old()),
                ValueComparison.asJson(found.now()),
                line,
                isOld && line != null ? "old" : null);
    }

    /** Seeing what scripts write is slow, so a side is played again for it, only as far as is needed. */
    private LastWrite.@Nullable Origin originOf(Mismatch.@Nullable Probe probe, DiffRun side, long tick) {
        if (probe == null) {
            return null;
        }
        try (Play play =
                opener.open(side.run(), plain -> plain.resized(side.pools()).withTaps())) {
            var target = new LastWrite.Target(tick, probe.actor(), probe.property());
            var watch = play.watch((world, scripts) ->
                    new LastWrite(world, scripts, target, probe.reader().apply(world, scripts)));
            // Being watched may take it past its budget. The difference then stands without its line.
            return play.to(tick).failure() == null ? watch.origin() : null;
        }
    }
}
