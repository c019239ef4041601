package dev.tickpool.engine.path.graph;

import org.jspecify.annotations.Nullable;

/** A way from a search's origin to the end of a leg. */
final class Arrival implements Comparable<Arrival> {
    /** Lengths closer than this are the same. */
    private static final double SAME = 1e-9;

    final Leg leg;
    final @Nullable Arrival before;
    final double length;

    /** No path to a goal that starts like this is shorter. */
    final double bound;

    /** The next in its turn's chain. */
    @Nullable
    Arrival other;

    boolean beaten;

    Arrival(Leg leg, @Nullable Arrival before, double length, double bound) {
        this.leg = leg;
        this.before = before;
        this.length = length;
        this.bound = bound;
    }

    /** Whether one way to an arc makes another needless, as it is shorter to take it and then go along the arc. */
    static boolean beats(Leg leg, double length, Leg otherLeg, double otherLength) {
        double ahead = leg.to().way * (otherLeg.joinsAt() - leg.joinsAt());
        double round = length + Math.abs(ahead) * leg.to().arc.radius;
        // A tie counts only if it can go on wherever the other can.
        return round < otherLength + (ahead >= 0 ? SAME : -SAME);
    }

    /** The length up to a place further on its arc, which is infinite if that is behind it. */
    double lengthTo(double at) {
        double angle = leg.to().angle(leg.joinsAt(), at);
        return angle < 0 ? Double.POSITIVE_INFINITY : length + angle * leg.to().arc.radius;
    }

    @Override
    public int compareTo(Arrival that) {
        return Double.compare(bound, that.bound);
    }
}
