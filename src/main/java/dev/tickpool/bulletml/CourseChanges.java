package dev.tickpool.bulletml;

import org.jspecify.annotations.Nullable;

/** The gradual changes of course that one {@link ActionThread} has under way. A new change replaces the last of its kind. */
final class CourseChanges {
    @Nullable
    Ramp direction;

    @Nullable
    Ramp speed;

    @Nullable
    Ramp driftX;

    @Nullable
    Ramp driftY;

    void apply(Course course, long frame) {
        if (direction != null) {
            course.direction = Course.normalised(direction.at(frame));
            direction = direction.isOver(frame) ? null : direction;
        }
        if (speed != null) {
            course.speed = speed.at(frame);
            speed = speed.isOver(frame) ? null : speed;
        }
        if (driftX != null) {
            course.driftX = driftX.at(frame);
            driftX = driftX.isOver(frame) ? null : driftX;
        }
        if (driftY != null) {
            course.driftY = driftY.at(frame);
            driftY = driftY.isOver(frame) ? null : driftY;
        }
    }

    boolean isEmpty() {
        return direction == null && speed == null && driftX == null && driftY == null;
    }
}
