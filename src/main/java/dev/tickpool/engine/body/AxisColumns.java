package dev.tickpool.engine.body;

import java.util.Arrays;

/** One coordinate of all of a type's bodies. */
public final class AxisColumns {
    private final Doubles position = new Doubles();
    private final Doubles velocity = new Doubles();
    /** What the next move adds. It is kept, because a division costs more than the rest of the move. */
    private double[] step = {};

    public Doubles position() {
        return position;
    }

    public Doubles velocity() {
        return velocity;
    }

    /** The storage, until the bodies next grow. */
    public double[] steps() {
        return step;
    }

    /** Where the next move ends. */
    public double next(int row) {
        return position.get(row) + step[row];
    }

    void growTo(int rows) {
        position.growTo(rows);
        velocity.growTo(rows);
        step = Arrays.copyOf(step, rows);
    }

    void setVelocity(int row, double value, double tickRate) {
        velocity.set(row, value);
        step[row] = value / tickRate;
    }

    // These two loops are in the shape that the JVM vectorises: one counted index, no branch and no call.

    void refreshSteps(int from, int to, double tickRate) {
        double[] velocities = velocity.values();
        double[] steps = step;
        for (int row = from; row < to; row++) {
            steps[row] = velocities[row] / tickRate;
        }
    }

    void move(int from, int to) {
        double[] positions = position.values();
        double[] steps = step;
        for (int row = from; row < to; row++) {
            positions[row] += steps[row];
        }
    }
}
