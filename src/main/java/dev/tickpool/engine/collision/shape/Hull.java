package dev.tickpool.engine.collision.shape;

import dev.tickpool.engine.actor.Actor;
import dev.tickpool.engine.body.BentPath;
import dev.tickpool.engine.body.BodyColumns;
import dev.tickpool.engine.body.Degrees;
import dev.tickpool.engine.spec.Corner;
import dev.tickpool.engine.spec.MapSpec;
import dev.tickpool.engine.spec.Shape;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * A collider on its way through one move. Every shape is a core with a radius around it; the core is a point, a box, a
 * segment or a polygon.
 */
public final class Hull {
    /** A turn of a shape with corners is followed as finely as if it had this share of its reach as a radius. */
    private static final double SHARP = 0.01;

    public double x;
    public double y;
    public double z;
    public double dx;
    public double dy;
    public double dz;
    // Where the move ends, to the bit: the next move starts there, and both must agree on what touches.
    double endX;
    double endY;
    double endZ;
    /** Where it goes on the way, if that is not a straight line. */
    @Nullable
    public BentPath path;

    public double halfX;
    public double halfY;
    public double halfZ;
    public double radius;
    boolean capsule;
    /** Whether it is a polygon or a box that turns. */
    public boolean cornered;

    Shape.@Nullable Polygon polygon;
    /** How far a core that follows the angle reaches from its position, and 0 for any other. */
    public double length;
    /** That length along its angle, which is a capsule's segment, as {@link #face} last turned it. */
    public double alongX;

    public double alongY;
    /** In degrees. It is 0 for all but a shape that is turning, and the fields below it then mean nothing. */
    public double turn;

    private double startAngle;
    private double startAlongX;
    private double startAlongY;
    private double endAlongX;
    private double endAlongY;

    public Hull() {}

    public void loadPoint(double atX, double atY, double atZ, double byX, double byY, double byZ) {
        x = atX;
        y = atY;
        z = atZ;
        moveBy(byX, byY, byZ);
        halfX = halfY = halfZ = radius = length = alongX = alongY = turn = 0;
        capsule = cornered = false;
        polygon = null;
        path = null;
    }

    public void loadAtRest(Actor actor) {
        loadPoint(actor.x(), actor.y(), actor.z(), 0, 0, 0);
        takeShape(Objects.requireNonNull(actor.shape()), actor.angle());
        if (actor.type().isMapWall()) {
            halfZ = MapSpec.WALL_HALF_HEIGHT;
        }
    }

    /** Gives a shape to what was just loaded as a point. */
    public void takeShape(Shape shape, double angle) {
        switch (shape) {
            case Shape.Sphere sphere -> radius = sphere.radius();
            case Shape.Box box -> {
                halfX = box.halfX();
                halfY = box.halfY();
                halfZ = box.halfZ();
                if (box.turns()) {
                    cornered = true;
                    length = Math.sqrt(halfX * halfX + halfY * halfY);
                    point(angle);
                }
            }
            case Shape.Polygon outline -> {
                cornered = true;
                polygon = outline;
                length = outline.reach();
                point(angle);
            }
            case Shape.Capsule laser -> {
                capsule = true;
                radius = laser.radius();
                length = laser.length();
                point(angle);
            }
        }
    }

    /** With the step that the actor is about to take, and the turn that goes with it. */
    public void load(Actor actor) {
        loadAtRest(actor);
        BodyColumns bodies = actor.type().bodies();
        int row = actor.row();
        moveBy(
                bodies.x().steps()[row],
                bodies.y().steps()[row],
                bodies.flat() ? 0 : bodies.z().steps()[row]);
        path = bodies.paths().of(row);
        if (path != null) {
            moveTo(path.end(0), path.end(1), path.end(2));
        }
        if (length > 0 && bodies.turns().by(row) != 0) {
            endAlongX = alongX;
            endAlongY = alongY;
            turn = bodies.turns().by(row);
            startAngle = bodies.turns().from(row, actor.angle());
            point(startAngle);
            startAlongX = alongX;
            startAlongY = alongY;
        }
    }

    public void copy(Hull other) {
        x = other.x;
        y = other.y;
        z = other.z;
        moveBy(other.dx, other.dy, other.dz);
        path = other.path;
        copyShape(other);
    }

    /** Becomes the part of the other's move that lies between two times, with no bend between them. */
    public void cut(Hull whole, double from, double to) {
        BentPath bent = whole.path;
        if (bent == null) {
            x = whole.x + whole.dx * from;
            y = whole.y + whole.dy * from;
            z = whole.z + whole.dz * from;
            moveTo(whole.x + whole.dx * to, whole.y + whole.dy * to, whole.z + whole.dz * to);
        } else {
            int leg = bent.legAt(from);
            x = bent.at(leg, from, 0);
            y = bent.at(leg, from, 1);
            z = bent.at(leg, from, 2);
            moveTo(bent.at(leg, to, 0), bent.at(leg, to, 1), bent.at(leg, to, 2));
        }
        path = null;
        copyShape(whole);
        if (turn != 0) {
            face(to);
            double toX = alongX;
            double toY = alongY;
            face(from);
            startAngle += turn * from;
            turn *= to - from;
            startAlongX = alongX;
            startAlongY = alongY;
            endAlongX = toX;
            endAlongY = toY;
        }
    }

    /** When its velocity next changes, or 1. */
    public double nextBend(double time) {
        return path == null ? 1 : path.time(path.legAt(time) + 1);
    }

    /** Turns the core to where it is at this time of the move. */
    public void face(double time) {
        if (turn == 0) {
            return;
        }
        if (time == 0 || time == 1) {
            alongX = time == 0 ? startAlongX : endAlongX;
            alongY = time == 0 ? startAlongY : endAlongY;
        } else {
            point(startAngle + turn * time);
        }
    }

    /** How far the turn carries the core's furthest point. */
    public double arc() {
        return Math.abs(Math.toRadians(turn)) * length;
    }

    /** Half its least width, seen from above. */
    public double thickness() {
        return polygon != null ? Math.max(polygon.thickness(), SHARP * length) : radius + Math.min(halfX, halfY);
    }

    double grazeRadius() {
        return cornered ? SHARP * length : radius;
    }

    /** How many convex pieces it has. */
    public int pieces() {
        return polygon == null ? 1 : polygon.pieces().size();
    }

    /** From its position to its centre. They differ only for a polygon, which may lie anywhere about its position. */
    public Vector centre() {
        return polygon == null ? Vector.ZERO : new Vector(turnedX(polygon.centre()), turnedY(polygon.centre()), 0);
    }

    /** The middle of a circle that holds a piece of the core, from the position. */
    double middleX(int piece) {
        return polygon == null ? 0 : turnedX(polygon.pieces().get(piece).centre());
    }

    double middleY(int piece) {
        return polygon == null ? 0 : turnedY(polygon.pieces().get(piece).centre());
    }

    /** The radius of that circle. */
    double span(int piece) {
        return polygon != null ? polygon.pieces().get(piece).radius() : length > 0 ? length : halfX + halfY;
    }

    double cos() {
        return unit(alongX, 1);
    }

    double sin() {
        return unit(alongY, 0);
    }

    /** One that lies along an axis but for the rounding of its sine is taken to lie on it. */
    private double unit(double along, double unturned) {
        return length == 0 ? unturned : Math.abs(along) < 1e-15 * length ? 0 : along / length;
    }

    private double turnedX(Corner point) {
        return point.x() * cos() - point.y() * sin();
    }

    private double turnedY(Corner point) {
        return point.x() * sin() + point.y() * cos();
    }

    /** No part of it is further than this from its position. */
    public double extent() {
        return halfX + halfY + halfZ + length + radius;
    }

    /** The side, towards the sign, of a rectangle that holds the core throughout the move. */
    public double sideX(int sign) {
        return furthestX(sign) + sign * reachX(sign);
    }

    public double sideY(int sign) {
        return furthestY(sign) + sign * reachY(sign);
    }

    /** As far as its position goes during the move, along x towards the sign. */
    public double furthestX(int sign) {
        return path == null ? x + sign * Math.max(0, sign * dx) : path.furthest(0, sign);
    }

    public double furthestY(int sign) {
        return path == null ? y + sign * Math.max(0, sign * dy) : path.furthest(1, sign);
    }

    /** The core is never further than this from the position, seen from above, along x towards the sign. */
    public double reachX(int sign) {
        if (cornered) {
            return cornersReach(polygon == null ? null : polygon.points(), sign, 0);
        }
        return halfX + (turn == 0 ? Math.max(0, sign * alongX) : fan(sign * startAlongX, sign * endAlongX));
    }

    public double reachY(int sign) {
        if (cornered) {
            return cornersReach(polygon == null ? null : polygon.points(), 0, sign);
        }
        return halfY + (turn == 0 ? Math.max(0, sign * alongY) : fan(sign * startAlongY, sign * endAlongY));
    }

    /** The reach of one piece. One of the signs is 0, and the other gives the direction. */
    public double pieceReach(int piece, int signX, int signY) {
        if (polygon != null) {
            return cornersReach(polygon.pieces().get(piece).corners(), signX, signY);
        }
        return signX != 0 ? reachX(signX) : reachY(signY);
    }

    /** Of these corners, or else of the box's. It is the same however {@link #face} has left the hull. */
    private double cornersReach(@Nullable List<Corner> corners, int signX, int signY) {
        double cos = turn == 0 ? cos() : unit(startAlongX, 1);
        double sin = turn == 0 ? sin() : unit(startAlongY, 0);
        double towardsX = signX * cos + signY * sin;
        double towardsY = signY * cos - signX * sin;
        double reach =
                corners == null ? halfX * Math.abs(towardsX) + halfY * Math.abs(towardsY) : Double.NEGATIVE_INFINITY;
        for (int i = 0; corners != null && i < corners.size(); i++) {
            reach = Math.max(
                    reach, corners.get(i).x() * towardsX + corners.get(i).y() * towardsY);
        }
        return turn == 0 ? reach : Math.min(length, reach + arc());
    }

    /** An arc bulges from its chord by less than its length squared over eight radii. */
    private double fan(double atStart, double atEnd) {
        return Math.min(length, Math.max(0, Math.max(atStart, atEnd)) + arc() * arc() / (8 * length));
    }

    private void point(double angle) {
        alongX = length * Degrees.cos(angle);
        alongY = length * Degrees.sin(angle);
    }

    private void moveBy(double byX, double byY, double byZ) {
        dx = byX;
        dy = byY;
        dz = byZ;
        endX = x + byX;
        endY = y + byY;
        endZ = z + byZ;
    }

    private void moveTo(double toX, double toY, double toZ) {
        dx = toX - x;
        dy = toY - y;
        dz = toZ - z;
        endX = toX;
        endY = toY;
        endZ = toZ;
    }

    private void copyShape(Hull other) {
        halfX = other.halfX;
        halfY = other.halfY;
        halfZ = other.halfZ;
        radius = other.radius;
        capsule = other.capsule;
        cornered = other.cornered;
        polygon = other.polygon;
        length = other.length;
        alongX = other.alongX;
        alongY = other.alongY;
        turn = other.turn;
        if (turn != 0) {
            startAngle = other.startAngle;
            startAlongX = other.startAlongX;
            startAlongY = other.startAlongY;
            endAlongX = other.endAlongX;
            endAlongY = other.endAlongY;
        }
    }
}
