package dev.tickpool.server;

import dev.tickpool.engine.error.Refusal;
import dev.tickpool.text.Node;
import dev.tickpool.world.journal.StepWatch;
import org.jspecify.annotations.Nullable;

/**
 * How far to step.
 *
 * @param count null if none was given
 * @param absolute {@code count} is the tick to reach, and not a number of ticks
 * @param input null leaves the input as it is
 */
public record StepRequest(
        @Nullable Long count, boolean absolute, @Nullable Node input, StepWatch watch) {
    /** How long a step waits for its {@code until} if it gives no count: a minute, at the usual tick rate. */
    private static final long DEFAULT_WAIT_TICKS = 3600;

    public StepRequest(long count, boolean absolute, @Nullable Node input) {
        this(count, absolute, input, StepWatch.NONE);
    }

    public static StepRequest read(Node body) {
        body.keys("ticks", "toTick", "input", "until", "observe");
        Node toTick = body.get("toTick");
        if (toTick.present() && body.get("ticks").present()) {
            throw toTick.error("give either 'ticks' or 'toTick', not both");
        }
        Node count = toTick.present() ? toTick : body.get("ticks");
        return new StepRequest(
                count.orNull(ticks -> ticks.whole(0, Long.MAX_VALUE)),
                toTick.present(),
                body.has("input") ? body.get("input") : null,
                StepWatch.read(body));
    }

    /** The tick to reach from this one. It throws if the world has stopped, or the step is too long. */
    long checkedEnd(long tick, @Nullable String stopped, ServerLimits limits) {
        if (stopped != null) {
            throw Refusal.conflict("the world has stopped (" + stopped + "); reset it, or fork it at an earlier tick");
        }
        if (count == null) {
            return tick + (watch.until().isEmpty() ? 1 : Math.min(DEFAULT_WAIT_TICKS, limits.ticksPerStep()));
        }
        long ticks = absolute ? count - tick : count;
        if (ticks > limits.ticksPerStep()) {
            throw Refusal.limit("ticksPerStep", limits.ticksPerStep(), "a step of " + ticks + " ticks is too long");
        }
        return tick + ticks;
    }

    /** Whether there is nothing to do, as for a retry. A retry must not bring back its input either. */
    boolean isDoneAt(long tick) {
        return count != null && (absolute ? count <= tick : count == 0 && input == null);
    }
}
