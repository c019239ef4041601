package dev.tickpool.world.live;

import dev.tickpool.scenario.document.Node;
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

    long ticksFrom(long tick) {
        return absolute ? count - tick : count;
    }

    /** Whether there is nothing to do, as for a retry. A retry must not bring back its input either. */
    boolean isDoneAt(long tick) {
        return absolute ? count <= tick : count == 0 && input == null;
    }
}
