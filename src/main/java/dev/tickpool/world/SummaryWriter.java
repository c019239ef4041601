package dev.tickpool.world;

import dev.tickpool.engine.report.PoolReport;
import dev.tickpool.scenario.Expectation.Outcome;
import dev.tickpool.scenario.document.Json;
import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * Writes one world's summaries as JSON, one after another. Most pools and outcomes are as they were a tick before, and
 * those are copied rather than written again.
 */
public final class SummaryWriter {
    private final String world;
    private final List<Part<PoolReport>> pools = new ArrayList<>();
    private final List<Part<Outcome>> outcomes = new ArrayList<>();

    public SummaryWriter(String world) {
        this.world = world;
    }

    /** The same text as that of {@link Summary#data}. */
    public String write(Summary summary) {
        var poolData = new LinkedHashMap<String, Object>();
        for (PoolReport pool : summary.pools()) {
            poolData.put(pool.name(), partAt(poolData.size(), pools).data(pool, Summary::pool));
        }
        var outcomeData = new ArrayList<>();
        for (Outcome outcome : summary.expectations()) {
            Part<Outcome> part = partAt(outcomeData.size(), outcomes);
            // Maps that are equal may differ in their order, and so in their text.
            boolean nested = outcome.actual() instanceof Map || outcome.actual() instanceof Collection;
            outcomeData.add(nested ? Summary.outcome(outcome) : part.data(outcome, Summary::outcome));
        }
        return Json.text(summary.data(world, poolData, outcomeData));
    }

    private static <T> Part<T> partAt(int index, List<Part<T>> parts) {
        if (index == parts.size()) {
            parts.add(new Part<>());
        }
        return parts.get(index);
    }

    /** One place in the summary. It keeps the text of a value only once that has stayed for a while. */
    private static final class Part<T> {
        private static final int SETTLED = 3;

        private @Nullable T last;
        private int repeats;
        private Json.@Nullable Written written;

        Object data(T value, Function<T, Object> toData) {
            if (!value.equals(last)) {
                last = value;
                repeats = 0;
                written = null;
            } else if (written == null && ++repeats == SETTLED) {
                written = new Json.Written(toData.apply(value));
            }
            return written == null ? toData.apply(value) : written;
        }
    }
}
