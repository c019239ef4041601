package dev.tickpool.world;

import dev.tickpool.engine.spec.PoolSpec;
import dev.tickpool.engine.spec.WorldLimits;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;

/**
 * How a world is run, beyond what its scenario says.
 *
 * @param resize applied to every pool as it is declared, also by a script or by a first spawn; it sees an owner pool
 *     under its full name ({@code Player.gun})
 * @param freshScripts the types, by name, that get a new script object for each life, with their kept fields carried
 *     over; a reference to an ended life then stays with that life
 * @param skippedIds how much higher each id is than in a plain run
 */
public record RunOptions(
        WorldLimits limits,
        UnaryOperator<PoolSpec> resize,
        Predicate<String> freshScripts,
        long skippedIds,
        Probes probes) {

    /** What is built into the scripts, at a cost in speed. */
    public enum Probes {
        NONE,
        /** An observer can have the scripts tell it of what they do. */
        TAPS,
        LINE_COUNTS
    }

    public static final RunOptions DEFAULT = within(WorldLimits.DEFAULT);

    public static RunOptions within(WorldLimits limits) {
        return new RunOptions(limits, UnaryOperator.identity(), _ -> false, 0, Probes.NONE);
    }

    public RunOptions resized(UnaryOperator<PoolSpec> newResize) {
        return new RunOptions(limits, newResize, freshScripts, skippedIds, probes);
    }

    public RunOptions withFreshScripts(Predicate<String> types) {
        return new RunOptions(limits, resize, types, skippedIds, probes);
    }

    public RunOptions skippingIds(long count) {
        return new RunOptions(limits, resize, freshScripts, count, probes);
    }

    public RunOptions withTaps() {
        return new RunOptions(limits, resize, freshScripts, skippedIds, Probes.TAPS);
    }

    public RunOptions countingLines() {
        return new RunOptions(limits, resize, freshScripts, skippedIds, Probes.LINE_COUNTS);
    }
}
