package dev.tickpool.engine.record;

import dev.tickpool.engine.actor.Holds;
import dev.tickpool.engine.error.Refusal;
import dev.tickpool.text.Words;
import java.util.HashMap;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** Named numbers that scripts count in. They are always finite. */
public final class Metrics {
    private static final int LONGEST_NAME = 200;

    private static final class Metric {
        double value;
    }

    private final Map<String, Metric> byName = new HashMap<>();
    private final SortedMap<String, Metric> inOrder = new TreeMap<>();
    private final Holds holds;
    private final int limit;

    public Metrics(Holds holds, int limit) {
        this.holds = holds;
        this.limit = limit;
    }

    public void add(String name, double by) {
        Metric metric = byName.get(name);
        put(name, metric, metric == null ? by : metric.value + by);
    }

    public void set(String name, double value) {
        put(name, byName.get(name), value);
    }

    public SortedMap<String, Double> values() {
        var values = new TreeMap<String, Double>();
        inOrder.forEach((name, metric) -> values.put(name, metric.value));
        return values;
    }

    public void addTo(Digest digest) {
        inOrder.forEach((name, metric) -> digest.add(name).add(metric.value));
    }

    private void put(String name, @Nullable Metric known, double value) {
        holds.requireLife("changing a metric");
        if (!Double.isFinite(value)) {
            throw Refusal.invalid(
                    "the metric '" + name + "' must stay a finite number, but would be " + Words.number(value));
        }
        (known == null ? create(name) : known).value = value + 0.0;
    }

    private Metric create(String name) {
        if (name.isEmpty() || name.length() > LONGEST_NAME) {
            throw Refusal.invalid("a metric's name must have 1 to " + LONGEST_NAME + " characters");
        }
        if (byName.size() >= limit) {
            throw Refusal.limit("metrics", limit, "there are too many metrics to add '" + name + "'");
        }
        var metric = new Metric();
        byName.put(name, metric);
        inOrder.put(name, metric);
        return metric;
    }
}
