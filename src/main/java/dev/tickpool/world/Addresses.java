package dev.tickpool.world;

import dev.tickpool.engine.World;
import dev.tickpool.engine.actor.Actor;
import dev.tickpool.engine.actor.ActorType;
import dev.tickpool.engine.error.Refusal;
import dev.tickpool.engine.spec.ComponentSpec;
import dev.tickpool.engine.tick.TickFunction;
import dev.tickpool.text.Words;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Finds what a client names: an actor by id or by name, and a tick function also as {@code actor.component}. */
final class Addresses {
    private final World world;

    Addresses(World world) {
        this.world = world;
    }

    @Nullable
    Actor find(String address) {
        Actor byId = address.matches("[0-9]{1,18}") ? world.actors().byId(Long.parseLong(address)) : null;
        return byId != null ? byId : world.actors().byName(address);
    }

    Actor actor(String address) {
        Actor actor = find(address);
        if (actor == null) {
            throw Refusal.notFound("there is no active actor '" + address + "'");
        }
        return actor;
    }

    /** Null if there is no such actor. */
    @Nullable
    TickFunction findFunction(String address) {
        Actor whole = find(address);
        int dot = address.lastIndexOf('.');
        Actor actor = whole != null || dot < 0 ? whole : find(address.substring(0, dot));
        if (actor == null) {
            return null;
        }
        return world.scheduler().function(actor, whole != null ? 0 : part(actor.type(), address.substring(dot + 1)));
    }

    TickFunction function(String address) {
        TickFunction function = findFunction(address);
        if (function == null) {
            throw Refusal.notFound("there is no active actor '" + address + "'");
        }
        return function;
    }

    static int part(ActorType type, String component) {
        int part = type.part(component);
        if (part < 0) {
            List<String> names =
                    type.spec().components().stream().map(ComponentSpec::name).toList();
            throw Refusal.notFound(
                    type.name() + " has no component '" + component + "'" + Words.choices("components", names));
        }
        return part;
    }
}
