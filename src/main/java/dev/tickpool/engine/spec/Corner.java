package dev.tickpool.engine.spec;

import java.math.BigDecimal;

/** A point of a polygon, from its actor's position at an angle of 0. */
public record Corner(double x, double y) {
    public Corner {
        // Adding 0 turns -0 into 0, which equals tells apart.
        x += 0.0;
        y += 0.0;
    }

    /** 1 if the way through the three turns left, -1 if right, and 0 if they are in line. It is exact. */
    static int turn(Corner a, Corner b, Corner c) {
        double left = (b.x - a.x) * (c.y - a.y);
        double right = (b.y - a.y) * (c.x - a.x);
        if (Math.abs(left - right) > 1e-14 * (Math.abs(left) + Math.abs(right)) + Double.MIN_NORMAL) {
            return left > right ? 1 : -1;
        }
        return minus(b.x, a.x)
                .multiply(minus(c.y, a.y))
                .compareTo(minus(b.y, a.y).multiply(minus(c.x, a.x)));
    }

    double distanceTo(Corner other) {
        return StrictMath.hypot(other.x - x, other.y - y);
    }

    private static BigDecimal minus(double one, double other) {
        return new BigDecimal(one).subtract(new BigDecimal(other));
    }
}
