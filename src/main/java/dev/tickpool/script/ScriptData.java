package dev.tickpool.script;

import dev.tickpool.engine.actor.Actor;
import dev.tickpool.engine.report.Reference;
import dev.tickpool.engine.report.StateDetail;
import dev.tickpool.script.graal.heap.DataReader;
import dev.tickpool.script.graal.heap.FieldReader;
import dev.tickpool.script.graal.heap.Members;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Reads what scripts hold, without running any of their code. */
public final class ScriptData {
    private static final int DATA_DEPTH = 64;

    private final Realm realm;
    private final int maxValues;
    private final Members members = new Members();
    private final Object outputOf;
    private final Object partOf;

    ScriptData(Realm realm, int maxValues) {
        this.realm = realm;
        this.maxValues = maxValues;
        outputOf = realm.function("outputOf");
        partOf = realm.function("partOf");
    }

    /** {@code world.output}, as JSON data. */
    public @Nullable Object output() {
        return read(realm.call(outputOf));
    }

    /** Any value of a script's, as JSON data. */
    @Nullable
    Object read(Object value) {
        return asJson(reader().read(value));
    }

    /** The own data properties of an actor or a component, as JSON data. */
    public Map<String, @Nullable Object> state(Actor actor, int part) {
        return state(actor, part, StateDetail.USUAL);
    }

    public Map<String, @Nullable Object> state(Actor actor, int part, StateDetail detail) {
        return asJson(state(actor, part, new DataReader(members, detail.depth(), maxValues, detail.privateFields())));
    }

    /** JSON has no NaN or infinity, and null would hide them, so they become text. It also takes {@link Fields}' values. */
    public static @Nullable Object asJson(@Nullable Object value) {
        return switch (value) {
            case Double number when !Double.isFinite(number) -> number.toString();
            case Map<?, ?> members -> asJson(members);
            case List<?> items ->
                items.stream().<@Nullable Object>map(ScriptData::asJson).toList();
            case Map.Entry<?, ?> entry -> Arrays.asList(asJson(entry.getKey()), asJson(entry.getValue()));
            case Reference actor -> new TreeMap<>(Map.of("id", actor.id(), "type", actor.type()));
            case null, default -> value;
        };
    }

    private static Map<String, @Nullable Object> asJson(Map<?, ?> members) {
        var json = new LinkedHashMap<String, @Nullable Object>();
        members.forEach((key, member) -> json.put(key.toString(), asJson(member)));
        return json;
    }

    /** The script objects of an actor and of its components, by part; none if scripts have not looked at it yet. */
    public List<Object> objectsOf(Actor actor) {
        int parts = realm.hasObject(actor) ? actor.type().parts() : 0;
        return IntStream.range(0, parts).mapToObj(part -> objectOf(actor, part)).toList();
    }

    FieldReader fieldReader() {
        return new FieldReader(members, maxValues);
    }

    @Nullable
    Object field(Actor actor, String name) {
        return reader().readField(objectOf(actor, 0), name);
    }

    @Nullable
    Object args(Object request) {
        return reader().read(realm.call(realm.function("argsOf"), request));
    }

    private Map<String, @Nullable Object> state(Actor actor, int part, DataReader reader) {
        if (!realm.hasObject(actor)) {
            return part == 0 ? actor.type().spec().fields() : Map.of();
        }
        return reader.readState(objectOf(actor, part));
    }

    private DataReader reader() {
        return new DataReader(members, DATA_DEPTH, maxValues, false);
    }

    private Object objectOf(Actor actor, int part) {
        return realm.call(partOf, actor.handle(), part);
    }
}
