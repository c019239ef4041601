package dev.tickpool.scenario.map;

import dev.tickpool.engine.spec.Corner;
import java.util.List;

/** An axis-aligned rectangle in Tiled's pixels, so its top is its least y. */
record Rectangle(double left, double top, double right, double bottom) {
    /** With no points it is the origin. */
    static Rectangle around(List<Corner> points) {
        return points.stream()
                .map(point -> new Rectangle(point.x(), point.y(), point.x(), point.y()))
                .reduce(Rectangle::union)
                .orElse(new Rectangle(0, 0, 0, 0));
    }

    Rectangle union(Rectangle other) {
        return new Rectangle(
                Math.min(left, other.left),
                Math.min(top, other.top),
                Math.max(right, other.right),
                Math.max(bottom, other.bottom));
    }

    double width() {
        return right - left;
    }

    double height() {
        return bottom - top;
    }

    Corner centre() {
        return new Corner((left + right) / 2, (top + bottom) / 2);
    }

    List<Corner> corners() {
        return List.of(
                new Corner(left, top), new Corner(right, top), new Corner(right, bottom), new Corner(left, bottom));
    }
}
