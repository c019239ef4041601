package dev.tickpool.engine.query;

/** A line from a point, as far as a displacement goes. */
public record Ray(double x, double y, double z, double dx, double dy, double dz) {
    double length() {
        return Math.sqrt(dx * dx + dy * dy + dz * dz);
    }
}
