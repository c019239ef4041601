package dev.tickpool.world.live;

import dev.tickpool.engine.report.Event;
import dev.tickpool.engine.report.PoolReport;
import dev.tickpool.engine.report.Sprite;
import dev.tickpool.world.Simulation;
import java.util.List;
import java.util.SortedMap;
import org.jspecify.annotations.Nullable;

/** What a watcher is told. */
public sealed interface Update {
    /** The events since its last update, and the world as it is now. */
    record Changed(List<Event> events, Frame frame) implements Update {}

    /** Nothing has happened for a while. */
    record Quiet() implements Update {}

    /** No more will come. */
    record Ended() implements Update {}

    /** The world between two ticks. {@code typeNanos} is null unless some watcher asks for timing. */
    record Frame(
            long tick,
            double time,
            String hash,
            @Nullable String stopped,
            SortedMap<String, Double> metrics,
            List<PoolReport> pools,
            List<Sprite> sprites,
            @Nullable SortedMap<String, Long> typeNanos) {

        static Frame of(Simulation world, boolean timing) {
            return new Frame(
                    world.tick(),
                    world.time(),
                    world.hash(),
                    world.stopped(),
                    world.metrics(),
                    world.pools(),
                    world.sprites(),
                    timing ? world.typeNanos() : null);
        }
    }
}
