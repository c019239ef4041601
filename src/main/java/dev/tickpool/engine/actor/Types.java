package dev.tickpool.engine.actor;

import dev.tickpool.engine.error.Refusal;
import dev.tickpool.engine.spec.TypeSpec;
import dev.tickpool.text.Words;
import java.util.List;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** A world's types, by name. */
public final class Types {
    /** What every actor has, so that no declared field can be called so. */
    private static final Set<String> BUILT_IN = Set.of(
            "id",
            "name",
            "type",
            "active",
            "poolIndex",
            "owner",
            "x",
            "y",
            "z",
            "vx",
            "vy",
            "vz",
            "angle",
            "speed",
            "lifeSpan",
            "collisionEnabled",
            "collider",
            "tick",
            "__proto__");

    private final SortedMap<String, ActorType> byName = new TreeMap<>();
    private final int tickRate;
    private final Actors actors;
    private @Nullable List<ActorType> all;
    private int defined;
    private int channelsVersion;

    public Types(int tickRate, Actors actors) {
        this.actors = actors;
        this.tickRate = tickRate;
    }

    public static boolean isBuiltIn(String field) {
        return BUILT_IN.contains(field);
    }

    /** Refuses a spec that {@link #define} must not be given. */
    public static void check(TypeSpec spec) {
        for (String field : spec.fields().keySet()) {
            if (BUILT_IN.contains(field)) {
                throw Refusal.invalid("types." + spec.name() + ".fields." + field + ": every actor already has '"
                        + field + "'; give the field another name");
            }
        }
    }

    /** Adds a type, in place of any with its name. */
    public ActorType define(TypeSpec spec, Mirror mirror) {
        var type = new ActorType(spec, defined++, tickRate, actors, mirror, () -> channelsVersion++);
        channelsVersion++;
        byName.put(spec.name(), type);
        all = null;
        return type;
    }

    public @Nullable ActorType find(String name) {
        return byName.get(name);
    }

    public ActorType named(String name) {
        ActorType type = byName.get(name);
        if (type == null) {
            throw Refusal.invalid("there is no type '" + name + "'" + Words.choices("types", byName.keySet()));
        }
        return type;
    }

    /** In order of name. */
    public List<ActorType> all() {
        if (all == null) {
            all = List.copyOf(byName.values());
        }
        return all;
    }

    /** Changes whenever a type is defined. */
    public int version() {
        return defined;
    }

    /** Rises whenever a type is defined, or the {@link UsedChannels} of one change. */
    public int channelsVersion() {
        return channelsVersion;
    }
}
