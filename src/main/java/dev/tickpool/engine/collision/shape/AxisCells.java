package dev.tickpool.engine.collision.shape;

/** Equal cells along one axis. The two outer ones reach to infinity, so that a stray actor does not stretch the rest. */
public record AxisCells(double start, double perUnit, int count) {
    public int of(double position) {
        return Math.max(0, Math.min(count - 1, (int) ((position - start) * perUnit)));
    }
}
