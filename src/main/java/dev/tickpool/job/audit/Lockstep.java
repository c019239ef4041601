package dev.tickpool.job.audit;

import dev.tickpool.engine.error.ScriptError;
import dev.tickpool.engine.report.Inspection;
import dev.tickpool.engine.spec.TypeSpec;
import dev.tickpool.engine.spec.WorldSpec;
import dev.tickpool.job.Bench;
import dev.tickpool.world.Simulation;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.function.BiConsumer;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/** One scenario run twice, tick beside tick: as it is, and with fresh script objects for some types. */
record Lockstep(WorldSpec spec, Set<String> freshTypes, Bench bench) {
    /**
     * Script-less bullets are most of a world, and a leak shows as a life begins. So later in their lives they are read
     * only this often, unless they are seen to hold references. The last ticks are read in full, and a difference is
     * traced by a run that ends at it, so its tick is still exact.
     */
    private static final int FULL_LOOK_TICKS = 32;

    /**
     * Call it on a simulation thread.
     *
     * @param watch is shown each tick's frames, the reused one first
     * @return null if the runs agree to the end
     * @throws ScriptError if both runs fail in one tick, since reuse is then not to blame
     */
    @Nullable
    Difference firstDifference(long lastTick, BiConsumer<Frame, Frame> watch) {
        var watched = new HashSet<String>();
        spec.types().stream().filter(Lockstep::isScripted).forEach(type -> watched.add(type.name()));
        try (var reused = new Side(Set.of());
                var fresh = new Side(freshTypes)) {
            for (long tick = 0; ; tick++) {
                var left = reused.advance();
                var right = fresh.advance();
                if (left == null || right == null) {
                    return failure(tick, reused.error, fresh.error);
                }
                boolean all = tick % FULL_LOOK_TICKS == 0 || lastTick - tick < FULL_LOOK_TICKS;
                Predicate<String> types = all ? _ -> true : watched::contains;
                var a = Frame.of(left, types);
                var b = Frame.of(right, types);
                b.actors().stream().filter(Lockstep::holdsReference).forEach(actor -> watched.add(actor.type()));
                watch.accept(a, b);
                var difference = Difference.between(a, b);
                if (difference != null || tick == lastTick || a.stopped() != null) {
                    return difference;
                }
            }
        }
    }

    static boolean isScripted(TypeSpec type) {
        return type.code() != null || !type.components().isEmpty();
    }

    private static boolean holdsReference(Inspection actor) {
        return actor.values().values().stream().anyMatch(Inspection.Reference.class::isInstance);
    }

    private static Difference failure(long tick, @Nullable ScriptError reused, @Nullable ScriptError fresh) {
        var error = Objects.requireNonNull(reused == null ? fresh : reused);
        if ((reused != null && fresh != null) || error.outOfBudget()) {
            throw error;
        }
        String side = reused == null ? "fresh" : "reused";
        return new Difference(tick, List.of(), "only the run with " + side + " objects fails: " + error.getMessage());
    }

    private final class Side implements AutoCloseable {
        private final Set<String> fresh;
        private @Nullable Simulation world;
        private @Nullable ScriptError error;

        Side(Set<String> fresh) {
            this.fresh = fresh;
        }

        /** Tick 0 at first, then each next one; null once a script has failed. */
        @Nullable
        Simulation advance() {
            try {
                if (world == null) {
                    world = bench.open(spec, UnaryOperator.identity(), fresh::contains);
                } else {
                    bench.step(world, 1);
                }
                return world;
            } catch (ScriptError failure) {
                error = failure;
                return null;
            }
        }

        @Override
        public void close() {
            if (world != null) {
                world.close();
            }
        }
    }
}
