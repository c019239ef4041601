package dev.tickpool.engine.path.ground;

import dev.tickpool.engine.spec.Shape;
import org.jspecify.annotations.Nullable;

/** The room that a walker takes: an axis-aligned box, or a disc. */
public record Footprint(double halfX, double halfY, double radius) {
    /** Even a point is this wide, so that it cannot slip along the seam between two tiles. */
    private static final double LEAST_RADIUS = 1e-6;

    public static Footprint disc(double radius) {
        return new Footprint(0, 0, Math.max(radius, LEAST_RADIUS));
    }

    /** A shape that turns takes the whole disc that it may sweep. */
    public static Footprint of(@Nullable Shape shape) {
        if (shape instanceof Shape.Box box && !box.turns()) {
            return new Footprint(Math.max(box.halfX(), LEAST_RADIUS), Math.max(box.halfY(), LEAST_RADIUS), 0);
        }
        return disc(shape == null ? 0 : shape.reach());
    }

    public boolean isDisc() {
        return halfX == 0 && halfY == 0;
    }

    /** The radius of the least disc that holds it. */
    public double reach() {
        return Place.length(halfX, halfY) + radius;
    }
}
