package dev.tickpool.scenario;

import com.fasterxml.jackson.annotation.JsonIgnore;
import com.fasterxml.jackson.annotation.JsonInclude;
import com.fasterxml.jackson.annotation.JsonInclude.Include;
import com.fasterxml.jackson.annotation.JsonProperty;
import com.fasterxml.jackson.annotation.JsonPropertyOrder;
import dev.tickpool.engine.spec.TypeSpec;
import dev.tickpool.text.InputError;
import dev.tickpool.text.KeyPath;
import dev.tickpool.text.Node;
import dev.tickpool.text.Place;
import dev.tickpool.text.Suggestion;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeSet;
import org.jspecify.annotations.Nullable;

/**
 * One entry of a scenario's {@code expect}.
 *
 * @param path into the summary, as it was written
 * @param expected a number, text, a Boolean or null; or a map with {@code min}, {@code max} or both
 * @param insteadOf if it is about a metric that no script names, the metrics that they do name; else null
 */
public record Expectation(
        String path,
        KeyPath steps,
        @Nullable Object expected,
        Place place,
        @Nullable List<String> insteadOf) {
    private static final String METRICS = "metrics.";

    static final List<String> RANGE_KEYS = List.of("min", "max");

    /** Those that a path can start with, in the order in which a summary has them. */
    public static final List<String> SUMMARY_KEYS =
            List.of("tick", "time", "hash", "active", "stopped", "output", "metrics", "pools", "log");

    /**
     * How it fared against one summary.
     *
     * @param warning says that a metric was never set, and so read as 0
     * @param error says why the summary has no such path or metric; it may yet have it at a later tick
     */
    @JsonPropertyOrder({"path", "expected"})
    public record Outcome(
            @JsonIgnore Expectation expectation,
            @Nullable Object actual,
            boolean met,
            @JsonInclude(Include.NON_NULL) @Nullable String warning,
            @JsonInclude(Include.NON_NULL) @Nullable String error) {

        @JsonProperty
        public String path() {
            return expectation.path();
        }

        @JsonProperty
        public @Nullable Object expected() {
            return expectation.expected();
        }

        public void requirePath() {
            if (error != null) {
                throw new InputError(error, "expect." + expectation.path(), expectation.place());
            }
        }
    }

    static List<Expectation> readAll(Node expect) {
        var expectations = new ArrayList<Expectation>();
        for (var entry : expect.entries().entrySet()) {
            Node value = entry.getValue();
            KeyPath steps = KeyPath.parse(entry.getKey());
            String start = steps.first();
            if (!SUMMARY_KEYS.contains(start)) {
                throw value.error(Suggestion.unknown("summary key", start, SUMMARY_KEYS));
            }
            if (entry.getKey().equals("pools") || entry.getKey().equals("metrics")) {
                throw value.error("write the whole path as one key, such as pools.shots.refused or metrics.hits");
            }
            if (value.isList()) {
                throw value.expected("a value or a range, such as { min: 1, max: 5 }");
            }
            if (value.isObject()) {
                checkRange(value.keys(RANGE_KEYS));
            }
            expectations.add(new Expectation(entry.getKey(), steps, value.data(), value.place(), null));
        }
        return List.copyOf(expectations);
    }

    private static void checkRange(Node range) {
        Node min = range.get("min");
        Node max = range.get("max");
        if (!min.present() && !max.present()) {
            throw range.error("a range needs a 'min', a 'max' or both");
        }
        if (min.or(Double.NEGATIVE_INFINITY, Node::number) > max.or(Double.POSITIVE_INFINITY, Node::number)) {
            throw max.error("must not be below min");
        }
    }

    /** The metric that it is about, if any. */
    @Nullable
    String metric() {
        return path.startsWith(METRICS) ? path.substring(METRICS.length()) : null;
    }

    /** The same expectations, once a running world has been given this type and these files. */
    public static List<Expectation> withType(List<Expectation> expect, TypeSpec type, Collection<String> files) {
        var names = MetricNames.of(type, files);
        return expect.stream()
                .map(one -> one.insteadOf == null ? one : one.among(names))
                .toList();
    }

    Expectation among(MetricNames names) {
        String metric = metric();
        return new Expectation(
                path, steps, expected, place, metric == null || names.include(metric) ? null : names.literal());
    }

    /** Follows the path from the member of a summary that its first step names, given as JSON data. */
    public Outcome against(@Nullable Object member) {
        String metric = metric();
        if (metric != null && member instanceof Map<?, ?> metrics) {
            return againstMetric(metric, metrics);
        }
        KeyPath rest = steps.after(1);
        Object at = member;
        while (!rest.isEmpty()) {
            int count = at instanceof Map<?, ?> map ? rest.match(map.keySet()) : 1;
            if (at instanceof Map<?, ?> map && count > 0) {
                at = map.get(rest.key(count));
            } else if (at instanceof List<?> list && rest.index() >= 0 && rest.index() < list.size()) {
                at = list.get(rest.index());
            } else if (at instanceof List<?> list && rest.first().equals("length")) {
                at = (long) list.size();
            } else {
                return new Outcome(this, null, false, null, "the summary has no such path: " + missing(rest, at));
            }
            rest = rest.after(count);
        }
        return new Outcome(this, at, accepts(at), null, null);
    }

    private Outcome againstMetric(String name, Map<?, ?> metrics) {
        Object actual = metrics.get(name);
        if (actual != null) {
            return new Outcome(this, actual, accepts(actual), null, null);
        }
        if (insteadOf != null) {
            var known = new TreeSet<>(insteadOf);
            known.addAll(keysOf(metrics));
            String error = "it was never set and no script names it: " + Suggestion.unknown("metric", name, known);
            return new Outcome(this, null, false, null, error);
        }
        String nearest = Suggestion.nearest(name, keysOf(metrics));
        String warning = "the metric '" + name + "' was never set, so it reads as 0"
                + (nearest == null ? "" : "; did you mean '" + nearest + "'?");
        return new Outcome(this, 0L, accepts(0L), warning, null);
    }

    private static String missing(KeyPath rest, @Nullable Object parent) {
        return parent instanceof Map<?, ?> map
                ? Suggestion.unknown("key", rest.key(Math.max(1, rest.steps().size() - 1)), keysOf(map))
                : "nothing is at '" + rest.first() + "'";
    }

    private static List<String> keysOf(Map<?, ?> map) {
        return map.keySet().stream().map(String::valueOf).toList();
    }

    private boolean accepts(@Nullable Object actual) {
        if (!(actual instanceof Number number)) {
            return !(expected instanceof Map) && Objects.equals(expected, actual);
        }
        double value = number.doubleValue();
        if (expected instanceof Map<?, ?> range) {
            return (!(range.get("min") instanceof Number min) || value >= min.doubleValue())
                    && (!(range.get("max") instanceof Number max) || value <= max.doubleValue());
        }
        return expected instanceof Number exact && exact.doubleValue() == value;
    }
}
