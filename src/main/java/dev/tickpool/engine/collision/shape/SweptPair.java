package dev.tickpool.engine.collision.shape;

import dev.tickpool.engine.actor.Impact;

/** The exact test of two colliders, both moving, over one move. Times run from 0 at its start to 1 at its end. */
public final class SweptPair {
    public static final double MISS = -1;

    private final Hull a = new Hull();
    private final Hull b = new Hull();
    private final RoundedBoxes boxes = new RoundedBoxes();
    private final Capsules capsules = new Capsules();
    private final Polygons polygons = new Polygons();
    private Geometry geometry = boxes;
    private boolean atStart;
    private boolean atEnd;
    private double time;

    public Hull a() {
        return a;
    }

    public Hull b() {
        return b;
    }

    /** Whether the two touch at any time. */
    public boolean test() {
        geometry = a.cornered || b.cornered ? polygons : a.capsule || b.capsule ? capsules : boxes;
        face(0);
        atStart = geometry.touch(a, b, a.x - b.x, a.y - b.y, a.z - b.z);
        face(1);
        atEnd = geometry.touch(a, b, a.endX - b.endX, a.endY - b.endY, a.endZ - b.endZ);
        time = atStart ? 0 : geometry.firstTouch(a, b);
        if (time == MISS && atEnd) {
            time = 1;
        }
        return time != MISS;
    }

    /** Whether the two may touch more than once though they move straight, as only a concave polygon allows. */
    public boolean isConcave() {
        return a.pieces() > 1 || b.pieces() > 1;
    }

    /** A time at which a pair that moves straight is apart between its first touch and its second, or else 1. */
    public double betweenTouches() {
        return isConcave() && a.turn == 0 && b.turn == 0 ? polygons.betweenTouches(a, b) : 1;
    }

    public double time() {
        return time;
    }

    public boolean touchesAtStart() {
        return atStart;
    }

    public boolean touchesAtEnd() {
        return atEnd;
    }

    public Impact impactOnA() {
        face(time);
        double x = a.x + a.dx * time;
        double y = a.y + a.dy * time;
        double z = a.z + a.dz * time;
        Vector away = geometry.away(a, b, x - (b.x + b.dx * time), y - (b.y + b.dy * time), z - (b.z + b.dz * time));
        Vector normal = away.unitOr(new Vector(b.dx - a.dx, b.dy - a.dy, b.dz - a.dz).unitOr(new Vector(1, 0, 0)));
        return new Impact(x, y, z, normal.x() + 0.0, normal.y() + 0.0, normal.z() + 0.0);
    }

    public Impact impactOnB(Impact onA) {
        return new Impact(
                b.x + b.dx * time,
                b.y + b.dy * time,
                b.z + b.dz * time,
                0 - onA.normalX(),
                0 - onA.normalY(),
                0 - onA.normalZ());
    }

    private void face(double when) {
        a.face(when);
        b.face(when);
    }
}
