package dev.tickpool.world;

import dev.tickpool.engine.World;
import dev.tickpool.engine.actor.Actor;
import dev.tickpool.engine.actor.ActorType;
import dev.tickpool.engine.error.Refusal;
import dev.tickpool.engine.spec.ComponentSpec;
import dev.tickpool.engine.tick.TickFunction;
import dev.tickpool.text.Words;
import java.util.Collection;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Finds what a client names: an actor by id or by name, and a tick function also as {@code actor.component}. */
final class Addresses {
    /** An actor itself, whose index is 0, or one of its components. */
    record Part(Actor actor, int index) {}

    private final World world;

    Addresses(World world) {
        this.world = world;
    }

    @Nullable
    Actor find(String address) {
        Actor byId = world.actors().byId(idIn(address));
        return byId != null ? byId : world.actors().byName(address);
    }

    /** For an address that no active actor has: words for its actor's return, or null if it never had one. */
    @Nullable
    String describeReturn(String address) {
        Long tick = world.actors().returnTick(address);
        if (tick != null) {
            return "the actor '" + address + "' was returned in tick " + tick;
        }
        long id = idIn(address);
        return id > 0 && id <= world.actors().lastId() ? "the actor #" + id + " has been returned" : null;
    }

    /** Those that actors have, or have had. */
    Collection<String> names() {
        return world.actors().names();
    }

    /** 0, which no actor has, if it is no id. */
    private static long idIn(String address) {
        return address.matches("[0-9]{1,18}") ? Long.parseLong(address) : 0;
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
        Part part = findPart(address);
        return part == null ? null : world.scheduler().function(part.actor(), part.index());
    }

    private @Nullable Part findPart(String address) {
        Actor whole = find(address);
        int dot = address.lastIndexOf('.');
        Actor actor = whole != null || dot < 0 ? whole : find(address.substring(0, dot));
        if (actor == null) {
            return null;
        }
        return new Part(actor, whole != null ? 0 : part(actor.type(), address.substring(dot + 1)));
    }

    TickFunction function(String address) {
        Part part = part(address);
        return world.scheduler().function(part.actor(), part.index());
    }

    Part part(String address) {
        Part part = findPart(address);
        if (part == null) {
            throw Refusal.notFound("there is no active actor '" + address + "'");
        }
        return part;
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
