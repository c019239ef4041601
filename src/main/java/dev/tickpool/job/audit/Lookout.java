package dev.tickpool.job.audit;

import dev.tickpool.engine.report.Inspection;
import dev.tickpool.engine.report.Inspection.Reference;
import dev.tickpool.engine.report.PoolReport;
import dev.tickpool.engine.spec.PoolSpec;
import dev.tickpool.engine.spec.TypeSpec;
import dev.tickpool.job.audit.Finding.Kind;
import java.util.HashSet;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Consumer;

/** Watches for the faults that are there whether or not the runs differ: stale references and double returns. */
final class Lookout {
    private record Held(long holder, String field, long target) {}

    private final Map<String, TypeSpec> types;
    private final long seed;
    private final Consumer<Finding> findings;
    private final Set<String> reusedTypes = new HashSet<>();
    private final Set<String> mistakenTypes = new HashSet<>();
    private Set<Held> heldLastTick = Set.of();

    Lookout(Map<String, TypeSpec> types, long seed, Consumer<Finding> findings) {
        this.types = types;
        this.seed = seed;
        this.findings = findings;
    }

    void watch(Frame reused, Frame fresh) {
        var held = new HashSet<Held>();
        if (reused.tick() == 0) {
            heldLastTick = Set.of();
        }
        reused.pairWith(
                fresh,
                (a, b) -> b.values().forEach((path, value) -> {
                    if (value instanceof Reference target && !target.active()) {
                        held.add(endedLife(a, path, target, reused.tick()));
                    }
                }));
        heldLastTick = held;
        reused.pools().stream()
                .filter(Lookout::hasReused)
                .forEach(pool -> reusedTypes.add(pool.spec().type()));
        // A second release through a stale reference may hit the slot's next life, and count only in the fresh run.
        reused.pools().forEach(pool -> doubleReturn(pool, reused.tick()));
        fresh.pools().forEach(pool -> doubleReturn(pool, fresh.tick()));
    }

    boolean wasReused(String type) {
        return reusedTypes.contains(type);
    }

    /** Whether a stale reference has come to mean another actor of this type, which is enough to change results. */
    boolean wasMistaken(String type) {
        return mistakenTypes.contains(type);
    }

    /** A holder gets one tick to notice and let go, unless the slot is taken before that. */
    private Held endedLife(Inspection holder, String path, Reference target, long tick) {
        var field = Field.at(path, Objects.requireNonNull(types.get(holder.type())));
        var held = new Held(holder.id(), field.name(), target.id());
        var now = holder.values().get(path);
        boolean mistaken = now instanceof Reference other && other.id() != target.id();
        boolean lingers = heldLastTick.contains(held);
        if (mistaken) {
            mistakenTypes.add(target.type());
        }
        if (mistaken || lingers) {
            String message = holder.type() + "." + path + " still refers to " + target.type() + " #" + target.id()
                    + ", whose life has ended. A reference follows the slot into its next life: keep the id, "
                    + "and ask world.get(id).";
            findings.accept(new Finding(
                    Kind.STALE_REFERENCE,
                    holder.type(),
                    field.name(),
                    path,
                    lingers ? tick - 1 : tick,
                    seed,
                    Values.data(now),
                    Values.data(target),
                    message));
        }
        return held;
    }

    private void doubleReturn(PoolReport pool, long tick) {
        if (pool.doubleReturns() > 0) {
            String message = "release() was called on a " + pool.spec().type() + " of pool " + pool.name()
                    + " whose life had already ended. Once the slot is reused, that call ends another actor.";
            findings.accept(
                    new Finding(Kind.DOUBLE_RETURN, pool.spec().type(), null, null, tick, seed, null, null, message));
        }
    }

    private static boolean hasReused(PoolReport pool) {
        boolean everySlotInTurn = pool.spec().reuse() == PoolSpec.Reuse.FIFO;
        long firstLives = everySlotInTurn ? pool.size() : (long) pool.peakActive() * Math.max(pool.owners(), 1);
        return pool.spawned() > Math.min(firstLives, pool.size());
    }
}
