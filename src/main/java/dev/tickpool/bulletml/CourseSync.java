package dev.tickpool.bulletml;

import dev.tickpool.engine.actor.Actor;
import dev.tickpool.engine.body.Degrees;
import dev.tickpool.engine.motion.Headings;

/**
 * Keeps a course and an actor's motion in step. One is copied to the other only when it has changed. So a pattern and a
 * script can both steer, and where only the pattern does, its course gathers no rounding errors from the conversion.
 */
final class CourseSync {
    private final Actor actor;
    private final Course course;
    private final Course written;
    private double angle;
    private double vx;
    private double vy;

    CourseSync(Actor actor, Course course) {
        this.actor = actor;
        this.course = course;
        written = new Course(course.direction, course.speed);
        angle = course.angle();
        vx = course.vx();
        vy = course.vy();
    }

    /**
     * Updates the course with what a script or a wall did to the actor's motion. Any velocity across its facing becomes
     * drift.
     */
    void read() {
        if (actor.angle() == angle && actor.vx() == vx && actor.vy() == vy) {
            return;
        }
        angle = actor.angle();
        vx = actor.vx();
        vy = actor.vy();
        double right = vx / Course.FRAMES_PER_SECOND;
        double up = vy / Course.FRAMES_PER_SECOND;
        double cos = Degrees.cos(angle);
        double sin = Degrees.sin(angle);
        course.direction = Course.directionOf(angle);
        course.speed = (right - course.driftX) * cos + (up + course.driftY) * sin;
        course.driftX = right - course.speed * cos;
        course.driftY = course.speed * sin - up;
        written.copyFrom(course);
    }

    void write() {
        if (course.sameAs(written)) {
            return;
        }
        written.copyFrom(course);
        angle = course.angle();
        vx = course.vx();
        vy = course.vy();
        Headings.setAngle(actor, angle);
        Headings.setVelocity(actor, vx, vy, actor.vz());
    }
}
