package dev.tickpool.engine.motion;

import dev.tickpool.engine.actor.Actor;
import dev.tickpool.engine.body.Degrees;
import dev.tickpool.engine.error.Refusal;
import dev.tickpool.text.Words;

/** Changes to an actor's velocity and facing. */
public final class Headings {
    private Headings() {}

    public static void setVelocity(Actor actor, double vx, double vy, double vz) {
        actor.type().bodies().setVelocity(actor.row(), finite(vx, "vx"), finite(vy, "vy"), finite(vz, "vz"));
    }

    /** A jump, which is not swept. It turns the velocity with the facing. */
    public static void setAngle(Actor actor, double angle) {
        face(actor, angle);
        actor.type().bodies().turns().forget(actor.row());
    }

    private static void face(Actor actor, double angle) {
        actor.type().bodies().setAngle(actor.row(), finite(angle, "angle"));
        double level = Math.sqrt(actor.vx() * actor.vx() + actor.vy() * actor.vy());
        if (level != 0) {
            setVelocity(actor, level * Degrees.cos(angle), level * Degrees.sin(angle), actor.vz());
        }
    }

    /** Scales the velocity, or from rest goes along the facing. */
    public static void setSpeed(Actor actor, double speed) {
        finite(speed, "speed");
        double before = actor.speed();
        if (speed == 0) {
            setVelocity(actor, 0, 0, 0);
        } else if (before == 0) {
            setVelocity(actor, speed * Degrees.cos(actor.angle()), speed * Degrees.sin(actor.angle()), 0);
        } else {
            setVelocity(actor, actor.vx() / before * speed, actor.vy() / before * speed, actor.vz() / before * speed);
        }
    }

    public static double angleTo(Actor actor, double x, double y) {
        return Degrees.of(x - actor.x(), y - actor.y());
    }

    /** Turns the short way, which the next move sweeps; true if the actor then faces the point. */
    public static boolean turnToward(Actor actor, double x, double y, double maxDegrees) {
        if (!(maxDegrees >= 0)) {
            throw Refusal.invalid("turnToward's maxDegrees must be 0 or more, but is " + Words.number(maxDegrees));
        }
        if (x == actor.x() && y == actor.y()) {
            return true;
        }
        double goal = angleTo(actor, x, y);
        double turn = Degrees.wrap(goal - actor.angle());
        boolean reached = Math.abs(turn) <= maxDegrees;
        double allowed = reached ? turn : Math.copySign(maxDegrees, turn);
        actor.type().bodies().turns().add(actor.row(), actor.angle(), allowed);
        face(actor, reached ? goal : Degrees.wrap(actor.angle() + allowed));
        return reached;
    }

    public static double finite(double value, String name) {
        if (!Double.isFinite(value)) {
            throw Refusal.invalid(name + " must be a finite number, but is " + Words.number(value));
        }
        return value;
    }
}
