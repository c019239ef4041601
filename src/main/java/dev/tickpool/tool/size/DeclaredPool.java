package dev.tickpool.tool.size;

import dev.tickpool.engine.spec.PoolSpec;
import dev.tickpool.text.Words;
import dev.tickpool.tool.size.Measurement.Service;
import dev.tickpool.tool.size.Measurement.Unlimited;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;

/** A scenario's pool over the seeds: its demand, and what happened at its configured size. */
final class DeclaredPool {
    /** What one seed asked of it. */
    record Load(long seed, int peak, long spawns) {}

    private final PoolTally tally;
    private final List<Load> loads = new ArrayList<>();
    // Both are those of the peak's seed.
    private PoolSpec declared;
    private String hash = "";

    private long refused;
    private long recycled;
    private int seedsShort;
    private int seedsCrashed;
    private int mostUsed;

    DeclaredPool(PoolSpec declared) {
        this.declared = declared;
        tally = new PoolTally(declared.name());
    }

    void add(int place, Measurement run, Unlimited pool) {
        if (tally.add(place, run.seed(), pool.demand(), pool.perOwner())) {
            declared = pool.declared();
            hash = Objects.requireNonNull(run.hash());
        }
        loads.add(
                new Load(run.seed(), pool.demand().peak(), pool.demand().cost().spawns()));
        Service service = run.configured().getOrDefault(declared.name(), new Service(0, 0, 0));
        boolean ranShort = service.refused() + service.recycled() > 0;
        refused += service.refused();
        recycled += service.recycled();
        seedsShort += ranShort ? 1 : 0;
        mostUsed = Math.max(mostUsed, service.peak());
        if (run.configuredError() != null) {
            seedsCrashed += ranShort ? 1 : 0;
            // A run that crashed would have used more slots later, so they are not counted as never used.
            mostUsed = Math.max(mostUsed, Math.min(pool.demand().peak(), declared.size()));
        }
    }

    PoolTally tally() {
        return tally;
    }

    PoolSpec declared() {
        return declared;
    }

    List<Load> loads() {
        return loads;
    }

    String hash() {
        return hash;
    }

    SizeReport.Configured configured() {
        boolean capped = declared.whenEmpty() == PoolSpec.WhenEmpty.GROW && declared.maxSize() != PoolSpec.UNLIMITED;
        return new SizeReport.Configured(
                declared.size(),
                capped ? declared.maxSize() : null,
                Words.of(declared.whenEmpty()),
                refused,
                recycled,
                seedsShort,
                seedsCrashed,
                Math.max(mostUsed - declared.size(), 0),
                Math.max(declared.size() - mostUsed, 0));
    }
}
