package dev.tickpool.job.audit;

import dev.tickpool.engine.report.Inspection;
import dev.tickpool.engine.report.PoolReport;
import dev.tickpool.world.Simulation;
import java.util.List;
import java.util.SortedMap;
import java.util.function.BiConsumer;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * What an audit reads of a world at the end of a tick.
 *
 * @param actors those that were just spawned, and all of the types that were asked for
 */
record Frame(
        long tick,
        String hash,
        int active,
        @Nullable String stopped,
        @Nullable Object output,
        SortedMap<String, Double> metrics,
        List<PoolReport> pools,
        List<Inspection> actors) {

    static Frame of(Simulation world, Predicate<String> types) {
        return new Frame(
                world.tick(),
                world.hash(),
                world.active(),
                world.stopped(),
                world.output(),
                world.metrics(),
                world.pools(),
                world.inspect(types));
    }

    /** Visits each life that both frames have, with this frame's side first. */
    void pairWith(Frame other, BiConsumer<Inspection, Inspection> visit) {
        int next = 0;
        for (var mine : actors) {
            while (next < other.actors.size() && other.actors.get(next).id() < mine.id()) {
                next++;
            }
            if (next < other.actors.size()) {
                var theirs = other.actors.get(next);
                if (theirs.id() == mine.id() && theirs.type().equals(mine.type())) {
                    visit.accept(mine, theirs);
                }
            }
        }
    }
}
