package dev.tickpool.engine.report;

import org.jspecify.annotations.Nullable;

/**
 * Something that a script drew for the viewer, or the path of a walk.
 *
 * @param kind line, circle, cone, path or text
 * @param actor the id of the one whose code drew it, or 0
 * @param numbers x and y of each point; then a circle's radius, or a cone's angle, spread and range
 */
@SuppressWarnings("ArrayRecordComponent") // Never compared, and many are sent with each frame.
public record Drawing(
        String kind,
        long actor,
        String category,
        @Nullable String color,
        @Nullable String text,
        double[] numbers) {
    /** About how many actors take as much room in a frame. */
    public int weight() {
        return 3 + numbers.length / 4 + (text == null ? 0 : text.length() / 16);
    }
}
