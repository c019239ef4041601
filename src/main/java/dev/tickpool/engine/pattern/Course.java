package dev.tickpool.engine.pattern;

/** How a pattern's actor moves in one frame: {@code speed} along {@code direction}, plus the drift of its accels. */
final class Course {
    /** Degrees clockwise from up, from 0 to 360. */
    double direction;
    /** May be negative. */
    double speed;
    /** To the right. */
    double driftX;
    /** Downwards. */
    double driftY;

    Course(double direction, double speed) {
        this.direction = direction;
        this.speed = speed;
    }

    /** The same direction from 0 to 360. Whole turns stay 360, as in libbulletml, where that decides a half turn. */
    static double normalised(double direction) {
        double rest = direction % 360;
        return rest < 0 || (rest == 0 && direction > 0) ? rest + 360 : rest;
    }
}
