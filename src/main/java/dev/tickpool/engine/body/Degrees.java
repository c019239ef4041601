package dev.tickpool.engine.body;

/** Trigonometry in degrees, with the same bits on every machine. */
public final class Degrees {
    private Degrees() {}

    public static double cos(double degrees) {
        return StrictMath.cos(degrees * Math.PI / 180);
    }

    public static double sin(double degrees) {
        return StrictMath.sin(degrees * Math.PI / 180);
    }

    /** The direction of a vector, in (-180, 180]. */
    public static double of(double x, double y) {
        // Adding 0 turns -0 into 0, which atan2 tells apart.
        double degrees = StrictMath.atan2(y + 0.0, x + 0.0) * 180 / Math.PI;
        return degrees <= -180 ? 180 : degrees;
    }

    /** The same direction, in (-180, 180]. */
    public static double wrap(double degrees) {
        double rest = degrees % 360;
        return rest > 180 ? rest - 360 : rest <= -180 ? rest + 360 : rest;
    }
}
