package dev.tickpool.engine.path;

import dev.tickpool.engine.path.ground.Place;
import dev.tickpool.engine.spec.Corner;
import dev.tickpool.engine.spec.Shape;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;
import org.locationtech.jts.geom.Coordinate;
import org.locationtech.jts.geom.Envelope;
import org.locationtech.jts.geom.Geometry;
import org.locationtech.jts.geom.GeometryFactory;
import org.locationtech.jts.geom.util.AffineTransformation;

/** A placed collider, which is also given in the terms of JTS: a core, grown by a roundness. */
record Obstacle(Shape shape, double x, double y, double angle) {
    static final GeometryFactory JTS = new GeometryFactory();

    /** Of any shape, somewhere in a square of 200. */
    static Obstacle random(Random random) {
        Shape shape = switch (random.nextInt(5)) {
            case 0 -> new Shape.Sphere(random.nextDouble(1, 25));
            case 1 -> new Shape.Capsule(random.nextDouble(0.5, 8), random.nextDouble(120));
            case 2 -> new Shape.Box(random.nextDouble(1, 60), random.nextDouble(1, 10), 1, true);
            case 3 -> new Shape.Box(random.nextDouble(1, 8), random.nextDouble(1, 50), 1);
            default -> star(random);
        };
        return new Obstacle(shape, random.nextDouble(200), random.nextDouble(200), random.nextDouble(360));
    }

    /** Flush with others, or on top of them, on a lattice of 20. */
    static Obstacle tile(Random random) {
        int width = 1 + random.nextInt(3) * random.nextInt(2);
        int height = 1 + random.nextInt(3) * random.nextInt(2);
        return new Obstacle(
                new Shape.Box(10 * width, 10 * height, 1),
                20 * random.nextInt(9) + 10 * width,
                20 * random.nextInt(9) + 10 * height,
                0);
    }

    private static Shape star(Random random) {
        int count = random.nextInt(3, 10);
        var corners = new ArrayList<Corner>();
        for (int i = 0; i < count; i++) {
            double reach = random.nextDouble(4, 45);
            corners.add(
                    new Corner(reach * Math.cos(2 * Math.PI * i / count), reach * Math.sin(2 * Math.PI * i / count)));
        }
        return Shape.Polygon.of(corners);
    }

    double roundness() {
        return switch (shape) {
            case Shape.Sphere sphere -> sphere.radius();
            case Shape.Capsule capsule -> capsule.radius();
            default -> 0;
        };
    }

    Geometry core() {
        Geometry atOrigin = switch (shape) {
            case Shape.Sphere _ -> JTS.createPoint(new Coordinate());
            case Shape.Capsule capsule -> line(List.of(new Place(0, 0), new Place(capsule.length(), 0)));
            case Shape.Box box -> JTS.toGeometry(new Envelope(-box.halfX(), box.halfX(), -box.halfY(), box.halfY()));
            case Shape.Polygon polygon ->
                JTS.createPolygon(Stream.concat(
                                polygon.points().stream(),
                                Stream.of(polygon.points().getFirst()))
                        .map(corner -> new Coordinate(corner.x(), corner.y()))
                        .toArray(Coordinate[]::new));
        };
        return AffineTransformation.rotationInstance(shape.turns() ? Math.toRadians(angle) : 0)
                .translate(x, y)
                .transform(atOrigin);
    }

    static Geometry line(List<Place> places) {
        return JTS.createLineString(places.stream()
                .map(place -> new Coordinate(place.x(), place.y()))
                .toArray(Coordinate[]::new));
    }

    /** As the keys of a scenario's type. */
    String collider() {
        String form = switch (shape) {
            case Shape.Sphere sphere -> "sphere, radius: " + sphere.radius();
            case Shape.Capsule capsule -> "capsule, radius: " + capsule.radius() + ", length: " + capsule.length();
            case Shape.Box box ->
                "box, halfExtents: [" + box.halfX() + ", " + box.halfY() + ", 1], turns: " + box.turns();
            case Shape.Polygon polygon -> "polygon, points: " + polygon.pairs();
        };
        return "collider: { channel: wall, shape: " + form + " }";
    }
}
