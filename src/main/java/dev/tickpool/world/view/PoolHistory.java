package dev.tickpool.world.view;

import dev.tickpool.engine.error.Refusal;
import dev.tickpool.engine.report.PoolSample;
import dev.tickpool.text.Suggestion;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;

/** The use of each of a world's pools since tick 0. As the run grows, points merge in pairs, which loses no peak. */
public final class PoolHistory {
    private static final int MOST_POINTS = 512;

    /** A world with thousands of pools gets fewer points for each. */
    private static final int MOST_POINTS_IN_ALL = 500_000;

    /**
     * One pool's, in columns. Point i covers the ticks from {@code i * ticksPerPoint}.
     *
     * @param least active at the end of a tick or of a command
     * @param most active at any moment
     * @param mostAt the first tick with that many
     * @param refused within the point, as {@code recycled}
     */
    public record Use(
            long ticksPerPoint,
            List<Integer> least,
            List<Integer> most,
            List<Long> mostAt,
            List<Integer> size,
            List<Long> refused,
            List<Long> recycled) {}

    /** Its {@code refused} and {@code recycled} are the pool's totals at its end. */
    private record Point(int least, int most, long mostAt, int size, long refused, long recycled) {
        Point then(Point next) {
            return new Point(
                    Math.min(least, next.least),
                    Math.max(most, next.most),
                    next.most > most ? next.mostAt : mostAt,
                    Math.max(size, next.size),
                    next.refused,
                    next.recycled);
        }
    }

    private final Map<String, List<Point>> pools = new HashMap<>();
    private long ticksPerPoint = 1;

    /** Takes every tick in turn, once or more. */
    public void note(long tick, List<PoolSample> samples) {
        int mostPoints = Math.clamp(MOST_POINTS_IN_ALL / Math.max(1, samples.size()), 2, MOST_POINTS);
        for (; tick / ticksPerPoint >= mostPoints; ticksPerPoint *= 2) {
            pools.replaceAll((_, points) -> halved(points));
        }
        int index = (int) (tick / ticksPerPoint);
        for (PoolSample pool : samples) {
            List<Point> points = pools.computeIfAbsent(pool.name(), _ -> new ArrayList<>());
            // Before a pool is declared, it has no actors.
            while (points.size() < index) {
                points.add(new Point(0, 0, points.size() * ticksPerPoint, 0, 0, 0));
            }
            var point = new Point(pool.active(), pool.most(), tick, pool.size(), pool.refused(), pool.recycled());
            if (points.size() == index) {
                points.add(point);
            } else {
                points.set(index, points.get(index).then(point));
            }
        }
    }

    private static List<Point> halved(List<Point> points) {
        var pairs = new ArrayList<Point>();
        for (int at = 0; at < points.size(); at += 2) {
            pairs.add(at + 1 < points.size() ? points.get(at).then(points.get(at + 1)) : points.get(at));
        }
        return pairs;
    }

    public boolean isEmpty() {
        return pools.isEmpty();
    }

    public Use of(String pool) {
        List<Point> points = pools.get(pool);
        if (points == null) {
            throw Refusal.notFound(Suggestion.unknown(
                    "pool", pool, pools.keySet().stream().sorted().toList()));
        }
        return new Use(
                ticksPerPoint,
                column(points, Point::least),
                column(points, Point::most),
                column(points, Point::mostAt),
                column(points, Point::size),
                rises(column(points, Point::refused)),
                rises(column(points, Point::recycled)));
    }

    private static <T> List<T> column(List<Point> points, Function<Point, T> value) {
        return points.stream().map(value).toList();
    }

    private static List<Long> rises(List<Long> totals) {
        var rises = new ArrayList<Long>();
        for (int at = 0; at < totals.size(); at++) {
            rises.add(Math.max(0, totals.get(at) - (at == 0 ? 0 : totals.get(at - 1))));
        }
        return rises;
    }
}
