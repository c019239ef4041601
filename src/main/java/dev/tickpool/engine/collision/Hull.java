package dev.tickpool.engine.collision;

import dev.tickpool.engine.actor.Actor;
import dev.tickpool.engine.body.Bodies;
import dev.tickpool.engine.body.Degrees;
import dev.tickpool.engine.spec.Shape;
import java.util.Objects;

/**
 * A collider on its way through one move. Every shape is a core with a radius around it; the core is a point, a box or
 * a segment.
 */
public final class Hull {
    double x;
    double y;
    double z;
    double dx;
    double dy;
    double dz;
    double halfX;
    double halfY;
    double halfZ;
    double radius;
    /** A capsule's segment, from its position. */
    double alongX;

    double alongY;
    boolean capsule;

    Hull() {}

    public void loadPoint(double atX, double atY, double atZ, double byX, double byY, double byZ) {
        x = atX;
        y = atY;
        z = atZ;
        dx = byX;
        dy = byY;
        dz = byZ;
        halfX = halfY = halfZ = radius = alongX = alongY = 0;
        capsule = false;
    }

    public void loadAtRest(Actor actor) {
        loadPoint(actor.x(), actor.y(), actor.z(), 0, 0, 0);
        switch (Objects.requireNonNull(actor.shape())) {
            case Shape.Sphere sphere -> radius = sphere.radius();
            case Shape.Box box -> {
                halfX = box.halfX();
                halfY = box.halfY();
                halfZ = box.halfZ();
            }
            case Shape.Capsule laser -> {
                capsule = true;
                radius = laser.radius();
                alongX = laser.length() * Degrees.cos(actor.angle());
                alongY = laser.length() * Degrees.sin(actor.angle());
            }
        }
    }

    void copy(Hull other) {
        loadPoint(other.x, other.y, other.z, other.dx, other.dy, other.dz);
        halfX = other.halfX;
        halfY = other.halfY;
        halfZ = other.halfZ;
        radius = other.radius;
        alongX = other.alongX;
        alongY = other.alongY;
        capsule = other.capsule;
    }

    /** With the step that the actor is about to take. */
    void load(Actor actor) {
        loadAtRest(actor);
        Bodies bodies = actor.type().bodies();
        dx = bodies.x().steps()[actor.row()];
        dy = bodies.y().steps()[actor.row()];
        dz = bodies.flat() ? 0 : bodies.z().steps()[actor.row()];
    }
}
