package dev.tickpool.engine.collision;

/** A direction, of any length. */
record Vector(double x, double y, double z) {
    Vector unitOr(Vector otherwise) {
        double length = Math.sqrt(x * x + y * y + z * z);
        return length > 0 ? new Vector(x / length, y / length, z / length) : otherwise;
    }
}
