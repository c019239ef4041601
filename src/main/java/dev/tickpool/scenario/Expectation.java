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
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeSet;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * One entry of a scenario's {@code expect}, or of a step's {@code until}.
 *
 * @param path into the summary or into an actor, as it was written
 * @param expected a number, text, a Boolean or null; or a map with {@code min}, {@code max} or both
 * @param insteadOf if it is about a metric or an actor that no script names, those that they do name; else null
 */
public record Expectation(
        String path,
        KeyPath steps,
        @Nullable Object expected,
        Place place,
        @Nullable List<String> insteadOf) {
    private static final String METRICS = "metrics.";

    static final List<String> RANGE_KEYS = List.of("min", "max");

    /** Those that a path can start with: a summary's, in its order, and the actors. */
    private static final List<String> FIRST_KEYS =
            List.of("tick", "time", "hash", "active", "stopped", "output", "metrics", "pools", "log", ActorPath.START);

    /**
     * How it fared at one tick.
     *
     * @param warning says that a metric was never set, and so read as 0
     * @param reason says that the actor has been returned or is yet to be spawned, and so has no value to hold
     * @param error says why there is no such path, metric or actor; there may yet be at a later tick
     * @param gap where the path ended, if that is the error
     */
    @JsonPropertyOrder({"path", "expected"})
    public record Outcome(
            @JsonIgnore Expectation expectation,
            @Nullable Object actual,
            boolean met,
            @JsonInclude(Include.NON_NULL) @Nullable String warning,
            @JsonInclude(Include.NON_NULL) @Nullable String reason,
            @JsonInclude(Include.NON_NULL) @Nullable String error,
            @JsonIgnore @Nullable Gap gap) {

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

        /** As {@link #requirePath}, but lets a path pass that later ticks may bring. {@code key} is that of its list. */
        public void refuseTypo(String key, ScriptNames names) {
            if (error != null
                    && (gap == null || !gap.mayClose(expectation.steps().first(), names))) {
                throw new InputError(error, key + "." + expectation.path(), expectation.place());
            }
        }
    }

    /**
     * The first step of a path that leads to nothing.
     *
     * @param nearMiss a key that is there nearly spells it
     */
    public record Gap(String step, boolean nearMiss) {
        /** An output can be any data, such as a copy of the input, so there only a near miss is taken for a typo. */
        private boolean mayClose(String firstKey, ScriptNames names) {
            return step.matches("[0-9]+|length") || (firstKey.equals("output") && !nearMiss) || names.mention(step);
        }
    }

    public static List<Expectation> readAll(Node expect) {
        var expectations = new ArrayList<Expectation>();
        for (var entry : expect.entries().entrySet()) {
            Node value = entry.getValue();
            KeyPath steps = KeyPath.parse(entry.getKey());
            String start = steps.first();
            if (!FIRST_KEYS.contains(start)) {
                throw value.error(Suggestion.unknown("summary key", start, FIRST_KEYS));
            }
            if (start.equals(ActorPath.START)) {
                ActorPath.check(entry.getKey(), steps, value);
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
    private @Nullable String metric() {
        return path.startsWith(METRICS) ? path.substring(METRICS.length()) : null;
    }

    /** Null unless it is about an actor. */
    public @Nullable ActorPath actorPath() {
        return ActorPath.of(steps);
    }

    /** Whether it is about a metric or an actor, whose name may or may not be one that scripts use. */
    boolean usesName() {
        return metric() != null || actorPath() != null;
    }

    /** The same expectations, once a running world has been given this type and these files. */
    public static List<Expectation> withType(List<Expectation> expect, TypeSpec type, Collection<String> files) {
        var names = ScriptNames.of(Map.of(), List.of(type), files);
        return expect.stream()
                .map(one -> one.insteadOf == null ? one : one.among(names))
                .toList();
    }

    /** The same, but a metric or an actor that the world has never had is an error unless these scripts name it. */
    public Expectation among(ScriptNames names) {
        String metric = metric();
        ActorPath actor = actorPath();
        if (metric != null && !names.includeMetric(metric)) {
            return withInsteadOf(names.metrics());
        }
        return withInsteadOf(
                actor == null || isId(actor.actor()) || names.includeActor(actor.actor()) ? null : names.actors());
    }

    /** The same, but a metric or an actor that the world has never had is always an error. */
    public Expectation doubted() {
        return withInsteadOf(List.of());
    }

    private Expectation withInsteadOf(@Nullable List<String> names) {
        return new Expectation(path, steps, expected, place, names);
    }

    private static boolean isId(String actor) {
        return actor.matches("[1-9][0-9]*");
    }

    /** Follows the path from the member of a summary or of an actor that it starts with, given as JSON data. */
    public Outcome against(@Nullable Object member) {
        String metric = metric();
        if (metric != null && member instanceof Map<?, ?> metrics) {
            return againstMetric(metric, metrics);
        }
        ActorPath actor = actorPath();
        KeyPath rest = (actor == null ? steps : actor.inside()).after(1);
        boolean namesComponent =
                actor != null && actor.inside().first().equals("components") && !rest.isEmpty() && rest.index() < 0;
        Object at = namesComponent ? byName(member) : member;
        while (!rest.isEmpty()) {
            int count = at instanceof Map<?, ?> map ? rest.match(map.keySet()) : 1;
            if (at instanceof Map<?, ?> map && count > 0) {
                at = map.get(rest.key(count));
            } else if (at instanceof List<?> list && rest.index() >= 0 && rest.index() < list.size()) {
                at = list.get(rest.index());
            } else if (at instanceof List<?> list && rest.first().equals("length")) {
                at = (long) list.size();
            } else {
                String error =
                        (actor == null ? "the summary" : "the actor") + " has no such path: " + missing(rest, at);
                boolean nearMiss = at instanceof Map<?, ?> map && Suggestion.nearest(rest.first(), keysOf(map)) != null;
                return new Outcome(this, null, false, null, null, error, new Gap(rest.first(), nearMiss));
            }
            rest = rest.after(count);
        }
        return found(at, null);
    }

    /** Of an actor that has been returned, only {@code active} can be read. */
    public Outcome againstReturned(String reason) {
        boolean asksActive =
                Objects.requireNonNull(actorPath()).inside().steps().equals(List.of("active"));
        return asksActive ? found(false, null) : absent(reason);
    }

    /**
     * Nothing holds of an actor that never was, not even {@code active: false}: a boss that did not come is not dead.
     *
     * @param spawned the names that actors have had in this world
     */
    public Outcome againstUnspawned(Supplier<Collection<String>> spawned) {
        String name = Objects.requireNonNull(actorPath()).actor();
        if (insteadOf == null) {
            return absent("no actor '" + name + "' has been spawned");
        }
        var known = new TreeSet<>(insteadOf);
        known.addAll(spawned.get());
        // In actors.boss.stat.x, all up to x has been taken for a name.
        return faulty(
                known.contains(steps.steps().get(1))
                        ? ActorPath.unknownMember(steps)
                        : "it was never spawned and no script names it: " + Suggestion.unknown("actor", name, known));
    }

    private Outcome againstMetric(String name, Map<?, ?> metrics) {
        Object actual = metrics.get(name);
        if (actual != null) {
            return found(actual, null);
        }
        if (insteadOf != null) {
            var known = new TreeSet<>(insteadOf);
            known.addAll(keysOf(metrics));
            return faulty("it was never set and no script names it: " + Suggestion.unknown("metric", name, known));
        }
        String nearest = Suggestion.nearest(name, keysOf(metrics));
        String warning = "the metric '" + name + "' was never set, so it reads as 0"
                + (nearest == null ? "" : "; did you mean '" + nearest + "'?");
        return found(0L, warning);
    }

    private Outcome found(@Nullable Object actual, @Nullable String warning) {
        return new Outcome(this, actual, accepts(actual), warning, null, null, null);
    }

    private Outcome absent(String reason) {
        return new Outcome(this, null, false, null, reason, null, null);
    }

    private Outcome faulty(String error) {
        return new Outcome(this, null, false, null, null, error, null);
    }

    /** An actor's list of components, as a map. */
    private static Map<String, @Nullable Object> byName(@Nullable Object components) {
        var named = new LinkedHashMap<String, @Nullable Object>();
        Node.of(components).items().forEach(part -> named.put(part.get("name").text(), part.data()));
        return named;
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
