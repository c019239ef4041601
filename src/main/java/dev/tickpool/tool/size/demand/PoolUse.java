package dev.tickpool.tool.size.demand;

import java.util.Arrays;
import java.util.List;

/**
 * The actors that a pool's busiest owner had active over a play, in a bounded number of points. Point i covers the ticks
 * from {@code i * ticksPerPoint}, and holds the least at the end of any of them and the most at any moment.
 */
public record PoolUse(long ticksPerPoint, List<Integer> least, List<Integer> most) {
    /** Takes each change in turn. */
    static final class Recorder {
        private static final int MOST_POINTS = 256;

        private final int[] least = new int[MOST_POINTS];
        private final int[] most = new int[MOST_POINTS];
        private long ticksPerPoint = 1;
        private long tick;
        private int point;
        private int active;

        Recorder() {
            Arrays.fill(least, Integer.MAX_VALUE);
        }

        void note(long now, int nowActive) {
            if (now > tick) {
                hold(now - 1);
                tick = now;
                point = pointOf(now);
            }
            active = nowActive;
            most[point] = Math.max(most[point], active);
        }

        PoolUse until(long lastTick) {
            hold(lastTick);
            return new PoolUse(ticksPerPoint, upTo(least, lastTick), upTo(most, lastTick));
        }

        /** Each tick from the latest change's to this one ended with the same number active. */
        private void hold(long lastTick) {
            int last = pointOf(lastTick);
            for (int each = pointOf(tick); each <= last; each++) {
                least[each] = Math.min(least[each], active);
                most[each] = Math.max(most[each], active);
            }
        }

        /** A play may end at any time, so the scale cannot be chosen beforehand. */
        private int pointOf(long someTick) {
            for (; someTick / ticksPerPoint >= MOST_POINTS; ticksPerPoint *= 2) {
                for (int each = 0; each < MOST_POINTS; each++) {
                    boolean used = each < MOST_POINTS / 2;
                    least[each] = used ? Math.min(least[2 * each], least[2 * each + 1]) : Integer.MAX_VALUE;
                    most[each] = used ? Math.max(most[2 * each], most[2 * each + 1]) : 0;
                }
            }
            return (int) (someTick / ticksPerPoint);
        }

        private List<Integer> upTo(int[] points, long lastTick) {
            return Arrays.stream(points, 0, pointOf(lastTick) + 1).boxed().toList();
        }
    }
}
