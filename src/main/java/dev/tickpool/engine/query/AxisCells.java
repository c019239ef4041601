package dev.tickpool.engine.query;

/** Equal cells along one axis. The two outer ones reach to infinity, so that a stray actor does not stretch the rest. */
record AxisCells(double start, double perUnit, int count) {
    int of(double position) {
        return Math.max(0, Math.min(count - 1, (int) ((position - start) * perUnit)));
    }
}
