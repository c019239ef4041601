package dev.tickpool.test;

import dev.tickpool.scenario.ActorPath;
import dev.tickpool.text.Json;
import dev.tickpool.text.KeyPath;
import java.lang.reflect.RecordComponent;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.springframework.http.HttpMethod;
import tools.jackson.databind.JsonNode;

/**
 * One life of an actor. A field is a member such as {@code x} or {@code speed}, or else one of its script's fields, and
 * may go on as a path: {@code target.id}.
 */
public final class ActorHandle {
    private final WorldHandle world;
    private final long id;
    private final String label;

    ActorHandle(WorldHandle world, JsonNode actor) {
        this.world = world;
        id = actor.path("id").longValue();
        label = actor.path("type").asString() + " #" + id
                + (actor.path("name").isString() ? " '" + actor.path("name").asString() + "'" : "");
    }

    public long id() {
        return id;
    }

    /** Calls a method of its script. The arguments go as JSON, and the result comes as maps, lists and scalars. */
    public @Nullable Object call(String method, @Nullable Object... arguments) {
        return Json.parse(Json.text(result(method, arguments)));
    }

    /** As {@link #call(String, Object...)}, with the result made into this type. */
    public <T> @Nullable T call(Class<T> type, String method, @Nullable Object... arguments) {
        JsonNode result = result(method, arguments);
        return result.isNull() ? null : Reading.convert(result, type, world.tick(), "the result of " + method);
    }

    /** Changes it as {@code PATCH} does: {@code Map.of("x", 40, "fields", Map.of("hp", 1))}. */
    public void change(Map<String, ?> changes) {
        world.send(HttpMethod.PATCH, "/actors/" + id, changes);
    }

    public void release() {
        world.send(HttpMethod.DELETE, "/actors/" + id, null);
    }

    public NumberReading number(String field) {
        return new NumberReading(value(field, Double.class));
    }

    public Reading<String> text(String field) {
        return value(field, String.class);
    }

    public Reading<Boolean> flag(String field) {
        return value(field, Boolean.class);
    }

    /** False once it has been returned, after which nothing else of it can be read. */
    public Reading<Boolean> active() {
        return flag("active");
    }

    /** For any value that Jackson can make into this type. */
    public <T> Reading<T> value(String field, Class<T> type) {
        String inside = ActorPath.KEYS.contains(KeyPath.parse(field).first()) ? field : "state." + field;
        return new Reading<>(world, "actors." + id + "." + inside, field + " of " + label, type);
    }

    /** As a record whose components name its fields: {@code record Guard(double x, String mode) {}}. */
    public <R extends Record> R read(Class<R> view) {
        JsonNode fields = world.send(
                HttpMethod.GET, "/actors/" + id + "?fields={fields}", null, String.join(",", fieldsOf(view)));
        return Reading.convert(fields, view, world.tick(), label);
    }

    @Override
    public String toString() {
        return label;
    }

    static List<String> fieldsOf(Class<? extends Record> view) {
        return Arrays.stream(view.getRecordComponents())
                .map(RecordComponent::getName)
                .toList();
    }

    private JsonNode result(String method, @Nullable Object[] arguments) {
        var call = Map.of("method", method, "args", Arrays.asList(arguments));
        return world.send(HttpMethod.POST, "/actors/" + id + "/call", call).path("result");
    }
}
