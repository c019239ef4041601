package dev.tickpool.job;

import dev.tickpool.engine.report.PoolReport;
import dev.tickpool.world.Simulation;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * A pool's active actors over a run, in a bounded number of points. Point i covers the ticks from {@code i *
 * ticksPerPoint}, and holds the least and the most that were active at the end of any of them.
 */
public record PoolUse(long ticksPerPoint, List<Integer> least, List<Integer> most) {
    /** Watches all of one world's pools, also those that appear late. */
    public static final class Recorder {
        private static final int MOST_POINTS = 256;

        private final Map<String, Points> pools = new HashMap<>();
        private long ticksPerPoint = 1;
        private int last;

        private static final class Points {
            final int[] least = new int[MOST_POINTS];
            final int[] most = new int[MOST_POINTS];

            void halve() {
                for (int point = 0; point < MOST_POINTS / 2; point++) {
                    least[point] = Math.min(least[2 * point], least[2 * point + 1]);
                    most[point] = Math.max(most[2 * point], most[2 * point + 1]);
                }
            }
        }

        /** Runs a new world to its end. */
        public void play(Simulation world, long ticks, Bench bench) {
            note(world.tick(), world.pools());
            while (world.tick() < ticks && world.stopped() == null) {
                bench.step(world, 1);
                note(world.tick(), world.pools());
            }
        }

        /** Takes every tick in turn, from 0. */
        public void note(long tick, List<PoolReport> reports) {
            // A script may stop the run at any time, so the scale cannot be chosen beforehand.
            if (tick / ticksPerPoint == MOST_POINTS) {
                pools.values().forEach(Points::halve);
                ticksPerPoint *= 2;
            }
            last = (int) (tick / ticksPerPoint);
            boolean opensPoint = tick % ticksPerPoint == 0;
            for (var report : reports) {
                var points = pools.computeIfAbsent(report.name(), name -> new Points());
                points.least[last] = opensPoint ? report.active() : Math.min(points.least[last], report.active());
                points.most[last] = opensPoint ? report.active() : Math.max(points.most[last], report.active());
            }
        }

        public PoolUse of(String pool) {
            var points = pools.getOrDefault(pool, new Points());
            return new PoolUse(ticksPerPoint, soFar(points.least), soFar(points.most));
        }

        private List<Integer> soFar(int[] points) {
            return Arrays.stream(points, 0, last + 1).boxed().toList();
        }
    }
}
