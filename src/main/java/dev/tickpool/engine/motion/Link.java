package dev.tickpool.engine.motion;

import dev.tickpool.engine.actor.Actor;
import dev.tickpool.engine.body.BentPath;
import dev.tickpool.engine.body.BodyColumns;
import dev.tickpool.engine.body.Degrees;

/** What holds one child to its parent: an offset, in the world's axes, which may turn with the parent. */
final class Link {
    /** An orbit is followed in chords of this many degrees, which stray by under 1/5000 of its radius. */
    private static final double CHORD_DEGREES = 2;

    private static final double SHORTEST_CHORD = 1.0 / 4096;

    final Actor child;
    final Actor parent;
    private final boolean turns;
    private double x;
    private double y;
    private double z;
    /** The parent's angle that the offset has been turned to. */
    private double facing;

    // The next move: by how much the offset turns, and by how much the child's velocity moves it.
    private double turn;
    private double driftX;
    private double driftY;
    private double driftZ;

    /** The offset of one that turns, and its child's angle and velocity, count from the parent's facing. */
    Link(Actor child, Actor parent, boolean turns) {
        this.child = child;
        this.parent = parent;
        this.turns = turns;
        x = child.x();
        y = child.y();
        z = child.z();
    }

    /** Takes in a position that was set by hand. */
    void measure() {
        x = child.x() - parent.x();
        y = child.y() - parent.y();
        z = child.z() - parent.z();
    }

    /** Jumps to where the parent has jumped. */
    void follow() {
        catchUpWithAngle();
        child.type().bodies().setPosition(child.row(), parent.x() + x, parent.y() + y, parent.z() + z);
    }

    /** Brings the offset to where the next move ends. */
    void advance(int tickRate) {
        turn = turns ? parent.type().bodies().turns().by(parent.row()) : 0;
        if (turn != 0) {
            child.type().bodies().turns().add(child.row(), child.angle(), turn);
            swing(turn);
        }
        facing = parent.angle();
        driftX = child.vx() * child.timeScale() / tickRate;
        driftY = child.vy() * child.timeScale() / tickRate;
        driftZ = child.vz() * child.timeScale() / tickRate;
        x += driftX;
        y += driftY;
        z += driftZ;
    }

    /** Aims the child's next move at where its parent will be, so that rounding never adds up. */
    void plan(BentPath scratch) {
        BodyColumns carrier = parent.type().bodies();
        int row = parent.row();
        double endX = carrier.x().next(row);
        double endY = carrier.y().next(row);
        double endZ = carrier.z().next(row);
        BentPath bent = carrier.paths().of(row);
        if (bent != null) {
            ride(bent);
        } else if (Math.abs(turn) > CHORD_DEGREES) {
            scratch.clear();
            scratch.add(0, parent.x(), parent.y(), parent.z());
            scratch.add(1, endX, endY, endZ);
            ride(scratch);
        } else {
            child.type()
                    .bodies()
                    .setStep(child.row(), endX + x - child.x(), endY + y - child.y(), endZ + z - child.z());
        }
    }

    /** Gives the child the parent's path, with the offset added, and with more points for an orbit. */
    private void ride(BentPath carrier) {
        BentPath path = child.type().bodies().paths().begin(child.row());
        double chord = Math.max(SHORTEST_CHORD, CHORD_DEGREES / Math.abs(turn));
        // Its own place, to the bit, since contacts go on from there.
        path.add(0, child.x(), child.y(), child.z());
        for (int leg = 0; leg < carrier.points() - 1; leg++) {
            double from = carrier.time(leg);
            double to = carrier.time(leg + 1);
            int chords = (int) Math.ceil((to - from) / chord);
            for (int i = 1; i < chords; i++) {
                addPoint(path, carrier, leg, from + (to - from) * i / chords);
            }
            addPoint(path, carrier, leg, to);
        }
    }

    private void addPoint(BentPath path, BentPath carrier, int leg, double time) {
        double left = 1 - time;
        double offsetX = x - driftX * left;
        double offsetY = y - driftY * left;
        double cos = turn == 0 ? 1 : Degrees.cos(turn * left);
        double sin = turn == 0 ? 0 : Degrees.sin(turn * left);
        path.add(
                time,
                carrier.at(leg, time, 0) + (offsetX * cos + offsetY * sin),
                carrier.at(leg, time, 1) + (offsetY * cos - offsetX * sin),
                carrier.at(leg, time, 2) + (z - driftZ * left));
    }

    /** The parent's angle without the turn that the next move is still to sweep. */
    private double startAngle() {
        return parent.type().bodies().turns().from(parent.row(), parent.angle());
    }

    private void catchUpWithAngle() {
        if (lagsAJump()) {
            child.type().bodies().turns().forget(child.row());
            swing(startAngle() - facing);
            facing = startAngle();
        }
    }

    /** Whether the parent's angle has been assigned since the offset last turned. */
    boolean lagsAJump() {
        return turns && startAngle() != facing;
    }

    /** Turns the offset, and the child's facing and velocity. */
    private void swing(double degrees) {
        double cos = Degrees.cos(degrees);
        double sin = Degrees.sin(degrees);
        double turnedX = x * cos - y * sin;
        y = x * sin + y * cos;
        x = turnedX;
        BodyColumns bodies = child.type().bodies();
        bodies.setAngle(child.row(), child.angle() + degrees);
        bodies.setVelocity(
                child.row(),
                child.vx() * cos - child.vy() * sin + 0.0,
                child.vx() * sin + child.vy() * cos + 0.0,
                child.vz());
    }
}
