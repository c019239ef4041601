package dev.tickpool.engine.collision.contact;

import java.util.Arrays;
import java.util.List;

/** A moving sphere or box, whose contacts are found by searching its distance, with no formula for a sweep. */
final class Body {
    final int id;
    final String type;
    final double[] position;
    final double[] velocity;
    private final double[] halfExtents;
    private final double radius;

    /** A box with rounded edges: a sphere has no extents, and a plain box no radius. */
    Body(int id, String type, double[] position, double[] velocity, List<Double> halfExtents, double radius) {
        this.id = id;
        this.type = type;
        this.position = position;
        this.velocity = velocity;
        this.halfExtents = halfExtents.stream().mapToDouble(half -> half).toArray();
        this.radius = radius;
    }

    boolean touches(Body other, double time) {
        return gap(other, time) <= 0;
    }

    /** When, in a move of one second, they first touch; NaN if they do not. */
    double timeOfImpact(Body other) {
        double closing = 0;
        for (int axis = 0; axis < 3; axis++) {
            closing += Math.abs(velocity[axis] - other.velocity[axis]);
        }
        double gap = gap(other, 0);
        if (gap <= 0 || gap > closing) {
            return gap <= 0 ? 0 : Double.NaN;
        }
        double apart = 0;
        double touching = closestTime(other);
        if (!touches(other, touching)) {
            return Double.NaN;
        }
        for (int i = 0; i < 60; i++) {
            double middle = (apart + touching) / 2;
            if (touches(other, middle)) {
                touching = middle;
            } else {
                apart = middle;
            }
        }
        return touching;
    }

    void move() {
        Arrays.setAll(position, axis -> position[axis] + velocity[axis]);
    }

    /** The gap between convex shapes is convex in time, so a ternary search finds its least. */
    private double closestTime(Body other) {
        double from = 0;
        double to = 1;
        for (int i = 0; i < 60; i++) {
            double third = (to - from) / 3;
            if (gap(other, from + third) <= gap(other, to - third)) {
                to -= third;
            } else {
                from += third;
            }
        }
        return to;
    }

    private double gap(Body other, double time) {
        double squared = 0;
        for (int axis = 0; axis < 3; axis++) {
            double between = position[axis] - other.position[axis] + time * (velocity[axis] - other.velocity[axis]);
            double outside = Math.max(0, Math.abs(between) - halfExtents[axis] - other.halfExtents[axis]);
            squared += outside * outside;
        }
        return Math.sqrt(squared) - radius - other.radius;
    }
}
