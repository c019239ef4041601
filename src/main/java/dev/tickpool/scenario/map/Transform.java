package dev.tickpool.scenario.map;

import dev.tickpool.engine.body.Degrees;
import dev.tickpool.engine.spec.Corner;

/** Takes (x, y) to (xx x + xy y + dx, yx x + yy y + dy). Each method adds a step after those that it has. */
record Transform(double xx, double xy, double yx, double yy, double dx, double dy) {
    static final Transform NONE = new Transform(1, 0, 0, 1, 0, 0);

    Corner apply(double x, double y) {
        return new Corner(xx * x + xy * y + dx, yx * x + yy * y + dy);
    }

    Corner apply(Corner point) {
        return apply(point.x(), point.y());
    }

    Transform then(Transform next) {
        Corner origin = next.apply(dx, dy);
        return new Transform(
                next.xx * xx + next.xy * yx,
                next.xx * xy + next.xy * yy,
                next.yx * xx + next.yy * yx,
                next.yx * xy + next.yy * yy,
                origin.x(),
                origin.y());
    }

    Transform moved(double x, double y) {
        return new Transform(xx, xy, yx, yy, dx + x, dy + y);
    }

    Transform scaled(double x, double y) {
        return then(new Transform(x, 0, 0, y, 0, 0));
    }

    /** Clockwise on Tiled's screen. Quarter turns are exact, so that a rectangle stays one. */
    Transform turned(double degrees) {
        double cos = Degrees.cos(degrees % 360);
        double sin = Degrees.sin(degrees % 360);
        if (degrees % 90 == 0) {
            cos = Math.rint(cos);
            sin = Math.rint(sin);
        }
        return then(new Transform(cos, -sin, sin, cos, 0, 0));
    }
}
