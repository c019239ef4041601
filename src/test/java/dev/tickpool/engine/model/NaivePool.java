package dev.tickpool.engine.model;

import dev.tickpool.engine.report.PoolReport;
import dev.tickpool.engine.spec.PoolSpec;
import dev.tickpool.engine.spec.PoolSpec.Reuse;
import dev.tickpool.engine.spec.PoolSpec.WhenEmpty;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;

/** A pool as two plain lists. */
final class NaivePool {
    final PoolSpec spec;
    /** Oldest first, with the ended lives that are still held. */
    final List<Life> taken = new ArrayList<>();

    private final List<Integer> idle = new ArrayList<>();
    private int size;
    private int peak;
    private long spawned;
    private long returned;
    long recycled;
    long refused;
    long doubleReturns;

    NaivePool(PoolSpec spec) {
        this.spec = spec;
        size = spec.size();
        IntStream.range(0, size).forEach(idle::add);
        if (spec.reuse() == Reuse.LIFO) {
            Collections.reverse(idle);
        }
    }

    /** An idle or a new slot; null if there is neither. */
    Integer freeSlot() {
        if (idle.isEmpty()) {
            return spec.whenEmpty() == WhenEmpty.GROW && size < spec.maxSize() ? size++ : null;
        }
        Integer slot = switch (spec.reuse()) {
            case LIFO -> idle.getLast();
            case FIFO -> idle.getFirst();
            case LOWEST_INDEX -> Collections.min(idle);
        };
        idle.removeIf(slot::equals);
        return slot;
    }

    Optional<Life> victim() {
        return taken.stream()
                .filter(life -> spec.whenEmpty() == WhenEmpty.RECYCLE && life.holds == 0)
                .findFirst();
    }

    void begin(Life life) {
        taken.add(life);
        spawned++;
        peak = Math.max(peak, taken.size());
    }

    void end(Life life, boolean freeTheSlot) {
        taken.remove(life);
        returned++;
        if (freeTheSlot) {
            idle.add(life.slot);
        }
    }

    /** The report that the engine should give, but for the tick of the peak, which is taken from it. */
    PoolReport report(long peakTick) {
        return new PoolReport(
                spec,
                size,
                taken.size(),
                idle.size(),
                peak,
                peakTick,
                spawned,
                returned,
                recycled,
                refused,
                doubleReturns,
                0);
    }
}
