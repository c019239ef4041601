package dev.tickpool.script;

import dev.tickpool.engine.actor.Actor;
import dev.tickpool.engine.actor.ActorType;
import dev.tickpool.engine.report.Reference;
import dev.tickpool.script.graal.heap.FieldReader;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * Reads the fields that belong to a life: declared or not, private or not, but none that its type {@code keeps}.
 *
 * <p>A value is null, a Boolean, a Number, a String, a {@link Reference}, a {@link Map} for an object, or a
 * {@link List} for an array, a Set or a Map, whose items are then {@link Map.Entry entries}. What is no data, such as a
 * function, reads as null.
 */
public final class Fields {
    private final Realm realm;
    private final Object partOf;
    private final FieldReader reader;

    Fields(Realm realm, FieldReader reader) {
        this.reader = reader;
        this.realm = realm;
        partOf = realm.function("partOf");
    }

    /** Lets fields with more than a few hundred values take this many more between them, up to the world's limit. */
    public void allow(long values) {
        reader.allow(values);
    }

    /** Those of the actor, and then those of each component. Call it only while the world's scripts are guarded. */
    public List<Map<String, @Nullable Object>> of(Actor actor) {
        if (actor.type().parts() == 1) {
            return List.of(of(actor, 0));
        }
        return IntStream.range(0, actor.type().parts())
                .mapToObj(part -> of(actor, part))
                .toList();
    }

    /** Those of one part: 0 for the actor, and from 1 for its components. */
    public Map<String, @Nullable Object> of(Actor actor, int part) {
        ActorType type = actor.type();
        Object object = realm.hasObject(actor) ? realm.objectOf(actor) : null;
        if (object == null) {
            return part == 0 ? type.spec().fields() : Map.of();
        }
        Map<String, @Nullable Object> fields =
                reader.read(part == 0 ? object : realm.call(partOf, actor.handle(), part));
        if (type.spec().keeps().isEmpty()) {
            return fields;
        }
        String prefix = part == 0 ? "" : type.componentName(part) + ".";
        var own = new LinkedHashMap<String, @Nullable Object>(fields);
        own.keySet().removeIf(name -> type.spec().keeps().contains(prefix + name));
        return own;
    }

    /** The types of the actors that any field read so far has held. */
    public Set<String> typesReferredTo() {
        return reader.typesReferredTo();
    }

    /** Whether a field holds no more than a missing one does. A prewarmed object often has such, and a grown one not. */
    public static boolean isBlank(@Nullable Object value) {
        return switch (value) {
            case null -> true;
            case Number number -> number.doubleValue() == 0;
            case Boolean flag -> !flag;
            case String text -> text.isEmpty();
            case List<?> items -> items.isEmpty();
            case Map<?, ?> members -> members.values().stream().allMatch(Fields::isBlank);
            default -> false;
        };
    }
}
