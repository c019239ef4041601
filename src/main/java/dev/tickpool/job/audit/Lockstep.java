package dev.tickpool.job.audit;

import dev.tickpool.engine.error.ScriptError;
import dev.tickpool.engine.spec.WorldSpec;
import dev.tickpool.job.Bench;
import dev.tickpool.world.Simulation;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.function.BiConsumer;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/** One scenario run twice, tick beside tick: as it is, and with fresh script objects for some types. */
record Lockstep(WorldSpec spec, Set<String> freshTypes, Bench bench) {
    /**
     * Call it on a simulation thread.
     *
     * @param watch is shown each tick's frames, the reused one first
     * @return null if the runs agree to the end
     * @throws ScriptError if both runs fail in one tick, since reuse is then not to blame
     */
    @Nullable
    Difference firstDifference(long lastTick, BiConsumer<Frame, Frame> watch) {
        try (var reused = new Side(Set.of());
                var fresh = new Side(freshTypes)) {
            for (long tick = 0; ; tick++) {
                var a = reused.advance();
                var b = fresh.advance();
                if (a == null || b == null) {
                    return failure(tick, reused.error, fresh.error);
                }
                watch.accept(a, b);
                var difference = Difference.between(a, b);
                if (difference != null || tick == lastTick || a.stopped() != null) {
                    return difference;
                }
            }
        }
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
        Frame advance() {
            try {
                if (world == null) {
                    world = bench.open(spec, UnaryOperator.identity(), fresh::contains);
                } else {
                    bench.step(world, 1);
                }
                return Frame.of(world);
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
