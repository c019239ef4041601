package dev.tickpool.engine.model;

import static java.util.Comparator.comparing;

import dev.tickpool.api.TickGroup;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;

/** One tick's order, found by recursion and a sort. */
final class NaiveSchedule {
    record Entry(Ticker ticker, TickGroup group, int depth) {}

    private static final Comparator<Entry> ORDER = comparing(Entry::group)
            .thenComparingInt(Entry::depth)
            .thenComparing(entry -> entry.ticker.life.type())
            .thenComparingInt(entry -> entry.ticker.part)
            .thenComparingInt(entry -> entry.ticker.life.id);

    private final long tick;
    private final Map<Ticker, Entry> entries = new HashMap<>();
    private final Set<Ticker> waiting = new HashSet<>();

    NaiveSchedule(long tick, List<Life> lives) {
        this.tick = tick;
        lives.forEach(this::invite);
        admit();
    }

    void invite(Life life) {
        waiting.addAll(life.tickers);
    }

    /** Places those invited since the last call. One placed in a group that has begun simply never runs. */
    void admit() {
        waiting.removeIf(ticker -> !ticker.isDue(tick));
        List.copyOf(waiting).forEach(this::place);
    }

    void remove(Ticker ticker) {
        entries.remove(ticker);
    }

    boolean has(Ticker ticker) {
        return entries.containsKey(ticker);
    }

    List<Entry> order() {
        return entries.values().stream().sorted(ORDER).toList();
    }

    private Entry place(Ticker ticker) {
        if (waiting.remove(ticker)) {
            var before = ticker.prerequisites.stream()
                    .map(this::place)
                    .filter(entry -> entry != null)
                    .toList();
            TickGroup group = Stream.concat(
                            Stream.of(ticker.group), before.stream().map(Entry::group))
                    .max(Comparator.naturalOrder())
                    .orElseThrow();
            int depth = before.stream()
                    .filter(entry -> entry.group == group)
                    .mapToInt(entry -> entry.depth + 1)
                    .max()
                    .orElse(0);
            entries.put(ticker, new Entry(ticker, group, depth));
        }
        return entries.get(ticker);
    }
}
