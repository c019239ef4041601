package dev.tickpool.engine.spec;

/**
 * How an actor's velocity changes by itself, just before each move.
 *
 * @param acceleration added to the speed each second; braking ends at rest
 * @param maxSpeed the speed's cap; infinity for none
 * @param turnRate degrees a second, counter-clockwise
 */
public record Steering(double acceleration, double maxSpeed, double turnRate) {
    public static final Steering NONE = new Steering(0, Double.POSITIVE_INFINITY, 0);
}
