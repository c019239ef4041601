package dev.tickpool.tool.size.demand;

import it.unimi.dsi.fastutil.doubles.DoubleArrays;
import it.unimi.dsi.fastutil.longs.LongArrays;
import java.util.Arrays;

/**
 * Plays one owner's lives through pools of every size at once, exactly, in logarithmic time an event.
 *
 * <p><b>fail.</b> Give each life the lowest free <i>slot</i>. The first k slots fill and empty just as a pool of size k
 * does, so that pool refuses the lives whose slot is k or more.
 *
 * <p><b>recycle.</b> A life's <i>depth</i> is the most newer lives that were ever active beside it, and a pool of size k
 * takes it as its depth reaches k. Older lives are strictly deeper. So a spawn pushes the lives at depths 0, 1, 2 and
 * so on one further, up to the first free depth, which it thereby fills; and a life with r newer ones beside it is at
 * the r-th depth in use.
 */
final class Overflow {
    /** By slot or depth, summed over a pool's owners. */
    static final class Totals {
        private long[] spawnsBySlot = {};
        private long[] spawnsByDepthFilled = {};
        private double[] secondsAtDepth = {};
        private double[] livesByLastDepth = {};

        private void reach(int index) {
            if (index >= spawnsBySlot.length) {
                spawnsBySlot = LongArrays.grow(spawnsBySlot, index + 1);
                spawnsByDepthFilled = LongArrays.grow(spawnsByDepthFilled, index + 1);
                secondsAtDepth = DoubleArrays.grow(secondsAtDepth, index + 1);
                livesByLastDepth = DoubleArrays.grow(livesByLastDepth, index + 1);
            }
        }

        /** Once every life has ended. It uses the totals up. */
        Cost cost(int peak) {
            spawnsBySlot = Arrays.copyOf(spawnsBySlot, peak);
            spawnsByDepthFilled = Arrays.copyOf(spawnsByDepthFilled, peak);
            secondsAtDepth = Arrays.copyOf(secondsAtDepth, peak);
            livesByLastDepth = Arrays.copyOf(livesByLastDepth, peak);
            for (int size = peak - 2; size >= 0; size--) {
                spawnsBySlot[size] += spawnsBySlot[size + 1];
                spawnsByDepthFilled[size] += spawnsByDepthFilled[size + 1];
                secondsAtDepth[size] += secondsAtDepth[size + 1];
                livesByLastDepth[size] += livesByLastDepth[size + 1];
            }
            return new Cost(spawnsBySlot, spawnsByDepthFilled, secondsAtDepth, livesByLastDepth);
        }
    }

    private final Totals totals;
    private final Marks slots = new Marks();
    private final Marks depths = new Marks();
    /** Numbers that rise in spawn order, by which a life counts the newer ones. */
    private final Marks places = new Marks();

    private int nextPlace;

    Overflow(Totals totals) {
        this.totals = totals;
    }

    /** Before the owner has the life. */
    void begin(MeasuredLife life, Owner owner) {
        if (nextPlace > 2 * owner.active() + 64) {
            places.clear();
            nextPlace = 0;
            owner.lives().forEach(this::place);
        }
        place(life);
        totals.reach(owner.active());
        life.slot = slots.leastAbsent();
        slots.add(life.slot);
        totals.spawnsBySlot[life.slot]++;
        int filled = depths.leastAbsent();
        depths.add(filled);
        totals.spawnsByDepthFilled[filled]++;
        totals.secondsAtDepth[filled] -= life.born;
    }

    void end(MeasuredLife life, double time) {
        int depth = depths.member(places.countAbove(life.place));
        slots.remove(life.slot);
        places.remove(life.place);
        depths.remove(depth);
        totals.secondsAtDepth[depth] += time;
        totals.livesByLastDepth[depth] += time - life.born;
    }

    private void place(MeasuredLife life) {
        life.place = nextPlace++;
        places.add(life.place);
    }
}
