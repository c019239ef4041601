package dev.tickpool.world.view;

import com.fasterxml.jackson.annotation.JsonFormat;
import com.fasterxml.jackson.annotation.JsonInclude;
import com.fasterxml.jackson.annotation.JsonInclude.Include;
import com.fasterxml.jackson.annotation.JsonValue;
import dev.tickpool.engine.report.Drawing;
import dev.tickpool.engine.report.Sprite;
import dev.tickpool.engine.spec.Shape;
import dev.tickpool.world.Simulation;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * What it takes to draw a world. It may hold very many actors, so each is five numbers, and what they share is said once.
 *
 * @param recycles where actors have lately been taken from their lives, which is marked for a moment
 */
public record Picture(
        List<Look> looks, Actors actors, List<Recycle> recycles, List<Drawing> drawings, long droppedDrawings) {
    private static final double MARKED_SECONDS = 0.5;
    private static final int MOST_RECYCLES = 2_000;

    @JsonInclude(Include.NON_NULL)
    public record Look(String type, @Nullable Collider collider) {}

    /** As a scenario writes it. */
    @JsonInclude(Include.NON_NULL)
    public record Collider(
            String shape,
            @Nullable Double radius,
            @Nullable Double length,
            @Nullable List<Double> halfExtents,
            @Nullable Boolean turns,
            @Nullable List<List<Double>> points) {

        static @Nullable Collider of(@Nullable Shape shape) {
            return switch (shape) {
                case null -> null;
                case Shape.Sphere(double radius) -> new Collider("sphere", radius, null, null, null, null);
                case Shape.Capsule(double radius, double length) ->
                    new Collider("capsule", radius, length, null, null, null);
                case Shape.Box(double x, double y, double z, boolean turns) ->
                    new Collider("box", null, null, List.of(x, y, z), turns ? true : null, null);
                case Shape.Polygon polygon -> new Collider("polygon", null, null, null, null, polygon.pairs());
            };
        }
    }

    public record Recycle(long tick, double x, double y) {}

    /** Columns, which are quick to copy between processes and small to keep. Clients get them as rows. */
    public static final class Actors {
        private static final double PRECISION = 1_000;
        private static final int PACKED_BYTES = Double.BYTES + 3 * Float.BYTES + Integer.BYTES;

        @JsonFormat(shape = JsonFormat.Shape.ARRAY)
        record Row(long id, int look, double x, double y, double angle) {}

        private final long[] ids;
        private final int[] looks;
        private final double[] xs;
        private final double[] ys;
        private final double[] angles;

        private Actors(List<Sprite> sprites, int[] looks) {
            this.looks = looks;
            ids = sprites.stream().mapToLong(Sprite::id).toArray();
            xs = sprites.stream().mapToDouble(Sprite::x).toArray();
            ys = sprites.stream().mapToDouble(Sprite::y).toArray();
            angles = sprites.stream().mapToDouble(Sprite::angle).toArray();
        }

        int count() {
            return ids.length;
        }

        /** Their count, then each column in turn, little-endian as a browser's typed arrays are. */
        public byte[] packed() {
            var bytes =
                    ByteBuffer.allocate(Double.BYTES + PACKED_BYTES * count()).order(ByteOrder.LITTLE_ENDIAN);
            bytes.putDouble(count());
            Arrays.stream(ids).forEach(id -> bytes.putDouble((double) id));
            Stream.of(xs, ys, angles).flatMapToDouble(Arrays::stream).forEach(value -> bytes.putFloat((float) value));
            Arrays.stream(looks).forEach(bytes::putInt);
            return bytes.array();
        }

        @JsonValue
        Stream<Row> rows() {
            return IntStream.range(0, count())
                    .mapToObj(at -> new Row(ids[at], looks[at], rounded(xs[at]), rounded(ys[at]), rounded(angles[at])));
        }

        private static double rounded(double value) {
            return Math.abs(value) < Integer.MAX_VALUE ? Math.round(value * PRECISION) / PRECISION : value;
        }
    }

    Picture withoutActors() {
        return new Picture(looks, new Actors(List.of(), new int[0]), recycles, drawings, droppedDrawings);
    }

    /** How many actors would take about as much room. */
    int weight() {
        return actors.count()
                + recycles.size()
                + drawings.stream().mapToInt(Drawing::weight).sum();
    }

    static Picture of(Simulation world) {
        record Kind(String type, @Nullable Shape shape) {}
        List<Sprite> sprites = world.sprites();
        var kinds = new LinkedHashMap<Kind, Integer>();
        int[] looks = sprites.stream()
                .mapToInt(sprite -> kinds.computeIfAbsent(new Kind(sprite.type(), sprite.shape()), _ -> kinds.size()))
                .toArray();
        return new Picture(
                kinds.keySet().stream()
                        .map(kind -> new Look(kind.type(), Collider.of(kind.shape())))
                        .toList(),
                new Actors(sprites, looks),
                world.recycles(MARKED_SECONDS, MOST_RECYCLES).stream()
                        .map(event -> new Recycle(event.tick(), event.x(), event.y()))
                        .toList(),
                world.drawings(),
                world.droppedDrawings());
    }
}
