package dev.tickpool.job.size;

import dev.tickpool.job.PoolUse;
import java.util.Collections;
import java.util.List;
import java.util.function.BooleanSupplier;
import java.util.stream.IntStream;

/** Where a pool's demand was heading when a run ended. */
public enum Trend {
    STEADY,
    /** It was climbing to new highs. Chance does that to a run now and then. */
    RISING,
    /** Actors piled up all through the run and never left, which chance does not do. */
    PILING_UP;

    private static final int FEWEST_POINTS = 8;

    /** @param oldSurvivor whether an actor from the run's second quarter is still active; costly, so asked last */
    static Trend of(PoolUse use, BooleanSupplier oldSurvivor) {
        int points = use.least().size();
        if (points >= FEWEST_POINTS && floorKeepsRising(use.least()) && oldSurvivor.getAsBoolean()) {
            return PILING_UP;
        }
        for (int part = 1; part <= 8 && points / part >= FEWEST_POINTS; part *= 2) {
            if (climbsFrom(points - points / part, use)) {
                return RISING;
            }
        }
        return STEADY;
    }

    /** The floor is the level that demand never falls below again, so waves above it do not hide a slow leak. */
    private static boolean floorKeepsRising(List<Integer> least) {
        int points = least.size();
        int[] floor = new int[points];
        for (int point = points - 1; point >= 0; point--) {
            floor[point] = point == points - 1 ? least.get(point) : Math.min(least.get(point), floor[point + 1]);
        }
        return floor[points / 4] < floor[points / 2]
                && floor[points / 2] < floor[points * 3 / 4]
                && stillStepping(floor, 0);
    }

    private static boolean climbsFrom(int start, PoolUse use) {
        int points = use.most().size();
        int[] floors = IntStream.range(0, 4)
                .map(quarter -> Collections.min(quarter(use.least(), start, quarter)))
                .toArray();
        int[] record = new int[points];
        for (int point = 0; point < points; point++) {
            record[point] = Math.max(use.most().get(point), point == 0 ? 0 : record[point - 1]);
        }
        return IntStream.range(1, 4).allMatch(quarter -> floors[quarter - 1] < floors[quarter])
                && floors[3] > Collections.max(quarter(use.most(), start, 0))
                && stillStepping(record, start);
    }

    private static List<Integer> quarter(List<Integer> points, int start, int quarter) {
        int length = points.size() - start;
        return points.subList(start + length * quarter / 4, start + length * (quarter + 1) / 4);
    }

    /** Whether a staircase has at least three steps from there on, and its next is not overdue. */
    private static boolean stillStepping(int[] levels, int start) {
        int[] steps = IntStream.range(start + 1, levels.length)
                .filter(point -> levels[point] > levels[point - 1])
                .toArray();
        if (steps.length < 3) {
            return false;
        }
        int longestWait = IntStream.range(1, steps.length)
                .map(step -> steps[step] - steps[step - 1])
                .max()
                .orElseThrow();
        return levels.length - 1 - steps[steps.length - 1] <= longestWait * 3 / 2 + 1;
    }
}
