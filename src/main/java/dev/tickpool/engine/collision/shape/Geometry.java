package dev.tickpool.engine.collision.shape;

/** The mathematics for one family of pairs of shapes. Where it takes x, y and z, they are a's position as seen from b's. */
sealed interface Geometry permits RoundedBoxes, Capsules, Polygons {
    boolean touch(Hull a, Hull b, double x, double y, double z);

    /** For a pair that is apart at the start: when it first touches, or {@link SweptPair#MISS}. */
    double firstTouch(Hull a, Hull b);

    /** The way out of b for a; zero where no way is better than another. */
    Vector away(Hull a, Hull b, double x, double y, double z);
}
