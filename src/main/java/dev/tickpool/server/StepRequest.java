package dev.tickpool.server;

import dev.tickpool.engine.error.Refusal;
import dev.tickpool.text.Node;
import org.jspecify.annotations.Nullable;

/**
 * How far to step.
 *
 * @param absolute {@code count} is the tick to reach, and not a number of ticks
 * @param input null leaves the input as it is
 */
public record StepRequest(
        long count, boolean absolute, @Nullable Node input) {
    public static StepRequest read(Node body) {
        body.keys("ticks", "toTick", "input");
        Node toTick = body.get("toTick");
        if (toTick.present() && body.get("ticks").present()) {
            throw toTick.error("give either 'ticks' or 'toTick', not both");
        }
        Node count = toTick.present() ? toTick : body.get("ticks");
        return new StepRequest(
                count.present() ? count.whole(0, Long.MAX_VALUE) : 1,
                toTick.present(),
                body.has("input") ? body.get("input") : null);
    }

    /** The tick to reach from this one. It throws if the world has stopped, or the step is too long. */
    long checkedEnd(long tick, @Nullable String stopped, ServerLimits limits) {
        if (stopped != null) {
            throw Refusal.conflict("the world has stopped (" + stopped + "); reset it, or fork it at an earlier tick");
        }
        long ticks = absolute ? count - tick : count;
        if (ticks > limits.ticksPerStep()) {
            throw Refusal.limit("ticksPerStep", limits.ticksPerStep(), "a step of " + ticks + " ticks is too long");
        }
        return tick + ticks;
    }

    /** Whether there is nothing to do, as for a retry. A retry must not bring back its input either. */
    boolean isDoneAt(long tick) {
        return absolute ? count <= tick : count == 0 && input == null;
    }
}
