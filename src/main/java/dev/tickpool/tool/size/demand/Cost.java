package dev.tickpool.tool.size.demand;

import dev.tickpool.engine.spec.PoolSpec.WhenEmpty;
import java.util.Arrays;

/**
 * What a pool of each size below the peak would lose of the same spawns and returns. The index is the size. A life that
 * outlasts its play counts up to the play's end.
 *
 * @param refused spawns, under {@code whenEmpty: fail}
 * @param recycled lives cut short, under {@code whenEmpty: recycle}
 * @param secondsLost by those lives
 * @param secondsDue that those lives would have had in all
 */
@SuppressWarnings("ArrayRecordComponent") // There may be a million sizes, and nothing changes the arrays.
public record Cost(long[] refused, long[] recycled, double[] secondsLost, double[] secondsDue) {
    public static final Cost NONE = new Cost(new long[0], new long[0], new double[0], new double[0]);

    /**
     * One size's losses, each from 0 to 1.
     *
     * @param refused the share of spawns that {@code fail} would refuse
     * @param recycled the share of actors that recycling would take
     * @param lifeLost how much of their life those would lose
     */
    public record Row(int size, double refused, double recycled, double lifeLost) {
        /** A pool that grows loses only at its limit, by refusing. */
        public double loss(WhenEmpty whenEmpty) {
            return whenEmpty == WhenEmpty.RECYCLE ? lifeLost : refused;
        }
    }

    /** A pool of no size refuses them all. */
    public long spawns() {
        return refused.length == 0 ? 0 : refused[0];
    }

    public Row at(int size) {
        if (size >= refused.length) {
            return new Row(size, 0, 0, 0);
        }
        double lifeLost = secondsDue[size] == 0 ? 0 : Math.clamp(secondsLost[size] / secondsDue[size], 0, 1);
        return new Row(size, (double) refused[size] / spawns(), (double) recycled[size] / spawns(), lifeLost);
    }

    /** The seconds that an actor which is recycled at this size, below the peak, would have lived on average. */
    public double meanLifeDue(int size) {
        return secondsDue[size] / recycled[size];
    }

    /** Over the plays of both. */
    public Cost plus(Cost other) {
        if (other.refused.length > refused.length) {
            return other.plus(this);
        }
        if (other.refused.length == 0) {
            return this;
        }
        return new Cost(
                sum(refused, other.refused),
                sum(recycled, other.recycled),
                sum(secondsLost, other.secondsLost),
                sum(secondsDue, other.secondsDue));
    }

    private static long[] sum(long[] longer, long[] shorter) {
        long[] sum = Arrays.copyOf(shorter, longer.length);
        Arrays.setAll(sum, size -> sum[size] + longer[size]);
        return sum;
    }

    private static double[] sum(double[] longer, double[] shorter) {
        double[] sum = Arrays.copyOf(shorter, longer.length);
        Arrays.setAll(sum, size -> sum[size] + longer[size]);
        return sum;
    }
}
