package dev.tickpool.world;

import dev.tickpool.engine.report.ActorReport;
import dev.tickpool.scenario.ActorPath;
import dev.tickpool.text.Json;
import dev.tickpool.text.KeyPath;
import dev.tickpool.text.Node;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * The few values of an actor that a client asks for. A name is a member such as {@code x}, or else one of the script's
 * fields, and may go on as a path: {@code target.id}.
 *
 * @param names none for the whole actor
 */
public record ActorFields(List<String> names) {
    /** As JSON data, with the id first. What the actor lacks is null. */
    public Map<String, @Nullable Object> of(ActorReport actor) {
        var values = new LinkedHashMap<String, @Nullable Object>();
        values.put("id", actor.id());
        for (String name : names.isEmpty() ? ActorPath.KEYS : names) {
            values.put(name, value(actor, name));
        }
        return values;
    }

    /** The script's field that this name leads to; null if it leads to another member. */
    public static @Nullable String scriptField(String name) {
        KeyPath path = KeyPath.parse(name);
        if (path.first().equals("state") && path.steps().size() > 1) {
            return path.steps().get(1);
        }
        return ActorPath.KEYS.contains(path.first()) ? null : path.first();
    }

    private static @Nullable Object value(ActorReport actor, String name) {
        if (ActorPath.KEYS.contains(name)) {
            return member(actor, name);
        }
        if (actor.state().containsKey(name)) {
            return actor.state().get(name);
        }
        KeyPath path = KeyPath.parse(name);
        Object start = ActorPath.KEYS.contains(path.first())
                ? member(actor, path.first())
                : actor.state().get(path.first());
        return path.after(1).get(Node.of(start)).data();
    }

    /** One of the {@link ActorPath#KEYS}, as JSON data. */
    static @Nullable Object member(ActorReport actor, String key) {
        return switch (key) {
            case "id" -> actor.id();
            case "name" -> actor.name();
            case "type" -> actor.type();
            case "pool" -> actor.pool();
            case "poolIndex" -> actor.poolIndex() == null ? null : Long.valueOf(actor.poolIndex());
            case "active" -> actor.active();
            case "spawnTick" -> actor.spawnTick();
            case "x" -> actor.x();
            case "y" -> actor.y();
            case "z" -> actor.z();
            case "vx" -> actor.vx();
            case "vy" -> actor.vy();
            case "vz" -> actor.vz();
            case "angle" -> actor.angle();
            case "speed" -> actor.speed();
            case "lifeSpan" -> actor.lifeSpan();
            case "collisionEnabled" -> actor.collisionEnabled();
            case "tick" -> Json.data(actor.tick());
            case "state" -> actor.state();
            case "components" -> actor.components().stream().map(Json::data).toList();
            default -> throw new IllegalArgumentException(key);
        };
    }
}
