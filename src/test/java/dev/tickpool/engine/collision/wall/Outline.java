package dev.tickpool.engine.collision.wall;

import dev.tickpool.engine.report.Sprite;
import dev.tickpool.engine.spec.Corner;
import dev.tickpool.engine.spec.Shape;
import java.awt.geom.AffineTransform;
import java.awt.geom.Line2D;
import java.awt.geom.Path2D;
import java.awt.geom.Point2D;
import java.awt.geom.Rectangle2D;
import java.util.ArrayList;
import java.util.List;

/** A collider from above, as the JDK's lines with a radius, so that tests measure with none of the engine's sums. */
record Outline(List<Line2D> edges, double radius, java.awt.Shape inside) {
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
            case Shape.Polygon polygon -> turned(sprite, shrunk(polygon.points(), slack));
            case Shape.Box box
            when box.turns() -> {
                double w = Math.max(0, box.halfX() - slack);
                double h = Math.max(0, box.halfY() - slack);
                yield turned(
                        sprite, List.of(new Corner(w, h), new Corner(-w, h), new Corner(-w, -h), new Corner(w, -h)));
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

    /** Each side moves inwards by the slack. */
    private static List<Corner> shrunk(List<Corner> points, double slack) {
        int count = points.size();
        double area = 0;
        for (int i = 0; i < count; i++) {
            Corner next = points.get((i + 1) % count);
            area += points.get(i).x() * next.y() - points.get(i).y() * next.x();
        }
        var moved = new ArrayList<Corner>();
        for (int i = 0; i < count; i++) {
            Corner at = points.get(i);
            Corner before = points.get((i + count - 1) % count);
            Corner after = points.get((i + 1) % count);
            double in = Math.atan2(at.y() - before.y(), at.x() - before.x());
            double out = Math.atan2(after.y() - at.y(), after.x() - at.x());
            double by = Math.copySign(slack, area) / (1 + Math.cos(out - in));
            moved.add(new Corner(
                    at.x() - by * (Math.sin(in) + Math.sin(out)), at.y() + by * (Math.cos(in) + Math.cos(out))));
        }
        return moved;
    }

    private static Outline turned(Sprite sprite, List<Corner> corners) {
        var place = AffineTransform.getTranslateInstance(sprite.x(), sprite.y());
        place.rotate(Math.toRadians(sprite.angle()));
        List<Point2D> points = corners.stream()
                .map(corner -> place.transform(new Point2D.Double(corner.x(), corner.y()), null))
                .toList();
        var edges = new ArrayList<Line2D>();
        var inside = new Path2D.Double();
        for (int i = 0; i < points.size(); i++) {
            edges.add(new Line2D.Double(points.get(i), points.get((i + 1) % points.size())));
            inside.append(edges.getLast(), true);
        }
        return new Outline(edges, 0, inside);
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
