package dev.tickpool.play.fight;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.SortedMap;
import org.jspecify.annotations.Nullable;

/**
 * What happened in one tick.
 *
 * @param spawns in order, each before its hooks ran; only the type and the place count
 * @param returns each before its hooks ran
 * @param snapshot null for a tick at whose end the recorder does not look
 */
public record TickRecord(
        long tick,
        List<ActorState> spawns,
        List<Hit> hits,
        List<ActorState> returns,
        @Nullable Snapshot snapshot) {

    /** Two actors that have touched, the one with the lower id first. Only their ids and places count. */
    public record Hit(ActorState low, ActorState high) {}

    /**
     * The world at the end of a tick.
     *
     * @param actors the active ones, in order of id
     * @param counters those of the pools that are not 0, by their paths in a summary
     * @param draws how many random numbers each stream has given
     */
    public record Snapshot(
            double time,
            List<ActorState> actors,
            SortedMap<String, Double> metrics,
            @Nullable Object output,
            @Nullable String stopped,
            Map<String, Counter> counters,
            SortedMap<String, Long> draws) {
        public long count(String path) {
            return counters.get(path) instanceof Counter counter ? counter.value() : 0;
        }
    }

    /** One counter of a pool of that type. */
    public record Counter(String type, long value) {}

    /** For a record that was made with a snapshot of every tick. */
    public Snapshot end() {
        return requireNonNull(snapshot);
    }

    /** Every life of the tick as it was last seen, whether active or returned, in order of id. */
    public List<ActorState> lives() {
        var lives = new ArrayList<>(end().actors());
        lives.addAll(returns);
        lives.sort(Comparator.comparingLong(ActorState::id));
        return lives;
    }
}
