package dev.tickpool.test;

import static org.assertj.core.api.Assertions.fail;

import dev.tickpool.text.Json;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.springframework.http.HttpMethod;
import tools.jackson.databind.JsonNode;

/** A world in the service. Whatever the service refuses, and any script error, fails the test and names the tick. */
public final class WorldHandle {
    /** Keeps a product such as 0.55 × 100, which is a little over 55, from counting as one more tick. */
    private static final double ROUNDING = 1e-9;

    /** An {@link #always} or a {@link #never}. */
    private record Rule(WorldCondition condition, boolean wanted) {
        @Override
        public String toString() {
            return (wanted ? "always: " : "never: ") + condition;
        }
    }

    private final Requests requests;
    private final String id;
    private final List<Rule> rules = new ArrayList<>();
    private int rulesChecked;

    WorldHandle(Requests requests, String id) {
        this.requests = requests;
        this.id = id;
    }

    /** Such as {@code /v1/worlds/019b8f3c}, for what only the {@code WebTestClient} can ask. */
    public String uri() {
        return "/v1/worlds/" + id;
    }

    public long tick() {
        return requests.send(HttpMethod.GET, uri(), null)
                .orFail(() -> 0)
                .path("tick")
                .longValue();
    }

    public ActorHandle spawn(String type) {
        return spawn(type, Map.of());
    }

    /** The options are those of a scenario's actor, such as {@code x}, {@code name} and {@code fields}. */
    public ActorHandle spawn(String type, Map<String, ?> options) {
        var spawn = new LinkedHashMap<String, @Nullable Object>(options);
        spawn.put("type", type);
        return new ActorHandle(this, send(HttpMethod.POST, "/actors", spawn));
    }

    /** The active actor with this name. */
    public ActorHandle actor(String name) {
        return new ActorHandle(this, send(HttpMethod.GET, "/actors/{name}?fields=name,type", null, name));
    }

    /** Each active actor of a type, in spawn order, as a record whose components name its fields. */
    public <R extends Record> List<R> all(String type, Class<R> view) {
        var observe = Map.of("all", Map.of("type", type, "fields", ActorHandle.fieldsOf(view)));
        JsonNode answer = send(HttpMethod.POST, "/step", Map.of("ticks", 0, "observe", observe));
        return answer.at("/observed/all")
                .valueStream()
                .map(actor -> Reading.convert(actor, view, answer.path("tick").longValue(), "a " + type))
                .toList();
    }

    /** Sets {@code world.input}, which stays until it is replaced. */
    public void input(Object input) {
        send(HttpMethod.POST, "/step", Map.of("ticks", 0, "input", input));
    }

    /** Runs this many ticks, or fewer if a script stops the world. */
    public void step(long ticks) {
        run(ticks, Map.of());
    }

    /** Runs up to the first tick at which the condition holds, which may be the present one. It fails after that many. */
    public void stepUntil(WorldCondition condition, long mostTicks) {
        JsonNode answer = run(mostTicks, condition.paths());
        if (!answer.path("reached").booleanValue()) {
            String stopped = answer.path("stopped").isNull()
                    ? ""
                    : "the world stopped (" + answer.path("stopped").asString() + ") and ";
            fail(
                    "[tick %d] expected within %d ticks: %s%nbut %s%s",
                    answer.path("tick").longValue(), mostTicks, condition, stopped, describeUnmet(answer));
        }
    }

    /** As {@link #stepUntil}, in simulated seconds. The tick of the deadline counts. */
    public void within(double seconds, WorldCondition condition) {
        int tickRate = send(HttpMethod.GET, "/source", null).path("tickRate").intValue();
        stepUntil(condition, (long) Math.ceil(seconds * tickRate - ROUNDING));
    }

    /** From now on, a step fails at the end of the first tick at which this does not hold. Steps then go a tick at a time. */
    public void always(WorldCondition condition) {
        rules.add(new Rule(condition, true));
    }

    /** As {@link #always}, for what must not hold. It also fails if a value cannot be read, as of a returned actor. */
    public void never(WorldCondition condition) {
        rules.add(new Rule(condition, false));
    }

    /** The path is as in a scenario's {@code expect}, such as {@code metrics.hits} or {@code pools.shots.refused}. */
    public NumberReading number(String path) {
        return new NumberReading(new Reading<>(this, path, path, Double.class));
    }

    /** As {@link #number}, for a path such as {@code stopped}. */
    public Reading<String> text(String path) {
        return value(path, String.class);
    }

    /** As {@link #number}, for any value that Jackson can make into this type. */
    public <T> Reading<T> value(String path, Class<T> type) {
        return new Reading<>(this, path, path, type);
    }

    private JsonNode run(long ticks, Map<String, ?> until) {
        if (rules.isEmpty() || ticks <= 0) {
            return send(HttpMethod.POST, "/step", Map.of("ticks", ticks, "until", until));
        }
        long from = tick();
        for (long done = 1; ; done++) {
            JsonNode answer = send(HttpMethod.POST, "/step", Map.of("ticks", 1, "until", until));
            if (answer.path("tick").longValue() > from) {
                rules.forEach(this::check);
                rulesChecked = rules.size();
            }
            if (done == ticks
                    || answer.path("reached").asBoolean(false)
                    || !answer.path("stopped").isNull()) {
                return answer;
            }
        }
    }

    private void check(Rule rule) {
        JsonNode answer = look(rule.condition().paths());
        boolean holds = answer.path("reached").booleanValue();
        boolean unreadable = answer.path("unmet").valueStream().anyMatch(outcome -> whyUnreadable(outcome) != null);
        if (holds != rule.wanted() || unreadable) {
            fail(
                    "[tick %d] expected %s%nbut %s",
                    answer.path("tick").longValue(), rule, holds ? "it holds" : describeUnmet(answer));
        }
    }

    /** Holds the world as it is against these paths, and runs no tick. */
    JsonNode look(Map<String, ?> paths) {
        return send(HttpMethod.POST, "/step", Map.of("ticks", 0, "until", paths));
    }

    private static String describeUnmet(JsonNode answer) {
        var found = new ArrayList<String>();
        for (JsonNode outcome : answer.path("unmet")) {
            String why = whyUnreadable(outcome);
            found.add(outcome.path("path").asString()
                    + (why == null ? " is " + Json.text(outcome.path("actual")) : ": " + why));
        }
        return String.join(", and ", found);
    }

    /** Null if the path of this unmet expectation has a value. */
    static @Nullable String whyUnreadable(JsonNode outcome) {
        JsonNode why = outcome.has("reason") ? outcome.path("reason") : outcome.path("error");
        return why.isString() ? why.asString() : null;
    }

    JsonNode send(HttpMethod method, String path, @Nullable Object body, Object... values) {
        return requests.send(method, uri() + path, body, values).orFail(this::tick);
    }

    /** A test may have removed it already. */
    void delete() {
        requests.send(HttpMethod.DELETE, uri(), null);
    }

    void requireRulesChecked() {
        if (rulesChecked < rules.size()) {
            fail("no tick followed, so this was never checked: %s", rules.get(rulesChecked));
        }
    }
}
