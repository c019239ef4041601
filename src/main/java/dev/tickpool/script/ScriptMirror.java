package dev.tickpool.script;

import dev.tickpool.engine.actor.Actor;
import dev.tickpool.engine.actor.ActorType;
import dev.tickpool.engine.actor.Mirror;
import dev.tickpool.engine.actor.Spawn;
import dev.tickpool.engine.body.BodyColumns;
import dev.tickpool.engine.body.Doubles;
import dev.tickpool.script.graal.boundary.SharedMemory;
import dev.tickpool.script.host.JsonText;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Keeps actors' JavaScript objects in step with their slots. */
final class ScriptMirror implements Mirror {
    private final Realm realm;
    private final ScriptData data;
    private final Object requestOf;
    private final Object resetFields;
    private final Object detach;

    ScriptMirror(Realm realm, ScriptData data) {
        this.realm = realm;
        this.data = data;
        requestOf = realm.function("requestOf");
        resetFields = realm.function("resetFields");
        detach = realm.function("detach");
        realm.context().enter();
        try {
            SharedMemory.check((doubles, ints) -> realm.call(realm.function("writeFirst"), doubles, ints));
        } finally {
            realm.context().leave();
        }
    }

    @Override
    public void columnsChanged(ActorType type) {
        BodyColumns bodies = type.bodies();
        realm.call(
                realm.function("shareColumns"),
                type.index(),
                type.watched(),
                Map.of(
                        "x",
                        shared(bodies.x().position()),
                        "y",
                        shared(bodies.y().position()),
                        "z",
                        shared(bodies.z().position()),
                        "vx",
                        shared(bodies.x().velocity()),
                        "vy",
                        shared(bodies.y().velocity()),
                        "vz",
                        shared(bodies.z().velocity()),
                        "angle",
                        shared(bodies.angle()),
                        "life",
                        shared(bodies.life())));
    }

    @Override
    public void resetFields(Actor actor, Spawn spawn) {
        ActorType type = actor.type();
        // The runtime does it unasked as part of a script's spawn hook, and after its own spawn of a type without code.
        boolean needed = spawn.byScript
                ? !type.bare()
                : spawn.fields != null
                        || (realm.hasObject(actor) && !type.spec().fields().isEmpty());
        if (needed && !type.scripted()) {
            realm.call(resetFields, actor.handle(), request(spawn));
        }
    }

    @Override
    public void detach(Actor actor, Actor ghost) {
        if (realm.hasObject(actor)) {
            realm.objectGone(actor);
            realm.call(detach, actor.handle(), ghost.handle());
        }
    }

    @Override
    public void carryKeptFields(Actor actor) {
        if (!actor.type().spec().keeps().isEmpty()) {
            realm.call(realm.function("carryKeptFields"), actor.handle());
        }
    }

    @Override
    public @Nullable Object field(Actor actor, String name) {
        return data.field(actor, name);
    }

    @Override
    public void setField(Actor actor, String name, @Nullable Object value) {
        realm.call(realm.function("setField"), actor.handle(), name, JsonText.of(value));
    }

    @Override
    public @Nullable Object args(Spawn spawn) {
        return spawn.byScript ? data.args(request(spawn)) : spawn.args;
    }

    /** The spawn's fields and args as scripts take them; one object serves all of its hooks. */
    Object request(Spawn spawn) {
        if (spawn.scriptRequest == null) {
            spawn.scriptRequest = realm.call(
                    requestOf,
                    spawn.fields == null ? null : JsonText.of(spawn.fields),
                    spawn.args == null ? null : JsonText.of(spawn.args));
        }
        return spawn.scriptRequest;
    }

    private static Object shared(Doubles column) {
        return SharedMemory.of(column.values());
    }
}
