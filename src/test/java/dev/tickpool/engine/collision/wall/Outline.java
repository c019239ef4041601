package dev.tickpool.engine.collision.wall;

import dev.tickpool.engine.report.Sprite;
import dev.tickpool.engine.spec.Shape;
import java.awt.geom.Line2D;
import java.awt.geom.Rectangle2D;
import java.util.List;

/** A collider from above, as the JDK's lines with a radius, so that tests measure with none of the engine's sums. */
record Outline(List<Line2D> edges, double radius, Rectangle2D inside) {
    /** A little smaller than the sprite, so that two which only touch are apart. */
    static Outline of(Sprite sprite) {
        double slack = 1e-6;
        double x = sprite.x();
        double y = sprite.y();
        var none = new Rectangle2D.Double();
        return switch (sprite.shape()) {
            case Shape.Sphere(double radius) -> new Outline(List.of(line(x, y, x, y)), radius - slack, none);
            case Shape.Capsule(double radius, double length) -> {
                double angle = Math.toRadians(sprite.angle());
                var core = line(x, y, x + length * Math.cos(angle), y + length * Math.sin(angle));
                yield new Outline(List.of(core), radius - slack, none);
            }
            case Shape.Box box -> {
                double w = Math.max(0, box.halfX() - slack);
                double h = Math.max(0, box.halfY() - slack);
                yield new Outline(
                        List.of(
                                line(x - w, y - h, x + w, y - h),
                                line(x - w, y + h, x + w, y + h),
                                line(x - w, y - h, x - w, y + h),
                                line(x + w, y - h, x + w, y + h)),
                        0,
                        new Rectangle2D.Double(x - w, y - h, 2 * w, 2 * h));
            }
        };
    }

    boolean overlaps(Outline other) {
        for (Line2D one : edges) {
            for (Line2D two : other.edges) {
                double distance = Math.min(
                        Math.min(one.ptSegDist(two.getP1()), one.ptSegDist(two.getP2())),
                        Math.min(two.ptSegDist(one.getP1()), two.ptSegDist(one.getP2())));
                boolean cross = !isPoint(one) && !isPoint(two) && one.intersectsLine(two);
                if (cross
                        || distance < radius + other.radius
                        || inside.contains(two.getP1())
                        || other.inside.contains(one.getP1())) {
                    return true;
                }
            }
        }
        return false;
    }

    private static boolean isPoint(Line2D line) {
        return line.getP1().equals(line.getP2());
    }

    private static Line2D line(double x1, double y1, double x2, double y2) {
        return new Line2D.Double(x1, y1, x2, y2);
    }
}
