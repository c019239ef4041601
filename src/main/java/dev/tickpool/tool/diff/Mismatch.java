package dev.tickpool.tool.diff;

import dev.tickpool.engine.World;
import dev.tickpool.engine.actor.Actor;
import dev.tickpool.play.fight.ActorState;
import dev.tickpool.script.Fields;
import dev.tickpool.script.Scripts;
import java.util.function.BiFunction;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * A difference whose line is not yet known.
 *
 * @param actor as the new side has it, if it does
 * @param oldProbe with {@code newProbe}, null where no line of that side is to be named
 */
record Mismatch(
        @Nullable ActorState actor,
        String path,
        @Nullable Object old,
        @Nullable Object now,
        @Nullable Probe oldProbe,
        @Nullable Probe newProbe) {
    /** Of something that no script writes. */
    static Mismatch ofWorld(String path, @Nullable Object old, @Nullable Object now) {
        return new Mismatch(null, path, old, now, null, null);
    }

    static Mismatch ofWorld(
            String path,
            @Nullable Object old,
            @Nullable Object now,
            BiFunction<World, Scripts, @Nullable Object> value) {
        Probe probe = Probe.ofWorld(value);
        return new Mismatch(null, path, old, now, probe, probe);
    }

    /**
     * How to follow the value while a side is played again. See {@link LastWrite}.
     *
     * @param actor an id, or 0
     */
    record Probe(long actor, String property, BiFunction<World, Scripts, Supplier<@Nullable Object>> reader) {
        static Probe ofWorld(BiFunction<World, Scripts, @Nullable Object> value) {
            return new Probe(0, "", (world, scripts) -> () -> value.apply(world, scripts));
        }

        static Probe ofSpawn(ActorState life) {
            return ofLife(life, "", (_, _) -> true);
        }

        /** The end of the life leaves the value as it was last read. */
        static Probe ofLife(ActorState life, String property, BiFunction<Actor, Fields, @Nullable Object> value) {
            return new Probe(life.id(), property, (world, scripts) -> new Supplier<@Nullable Object>() {
                private final Fields fields = scripts.fields();
                private @Nullable Object last;

                @Override
                public @Nullable Object get() {
                    Actor actor = world.actors().byId(life.id());
                    if (actor != null) {
                        fields.allow(world.limits().outputValues());
                        last = value.apply(actor, fields);
                    }
                    return last;
                }
            });
        }
    }
}
