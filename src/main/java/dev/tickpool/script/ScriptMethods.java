package dev.tickpool.script;

import dev.tickpool.engine.actor.Actor;
import dev.tickpool.engine.actor.ActorType;
import dev.tickpool.script.host.JsonText;
import dev.tickpool.text.Json;
import dev.tickpool.text.Node;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Finds and calls the methods of scripts' objects, for a client. Use it under {@link Scripts#guard}. */
public final class ScriptMethods {
    private final Realm realm;
    private final ScriptData data;

    ScriptMethods(Realm realm, ScriptData data) {
        this.realm = realm;
        this.data = data;
    }

    /** Of an actor, or of one of its components. */
    public List<String> namesOf(Actor actor, int part) {
        String names =
                realm.call(realm.function("methodsOf"), actor.handle(), part).toString();
        return Node.of(Json.parse(names)).items().stream().map(Node::text).toList();
    }

    public boolean hasGetter(ActorType type, String name) {
        return (Boolean) realm.call(realm.function("hasGetter"), type.index(), name);
    }

    /** The arguments and the result are JSON data. The caller holds the actor. */
    public @Nullable Object call(Actor actor, int part, String name, List<?> arguments) {
        Object outcome = realm.call(realm.function("callMethod"), actor.handle(), part, name, JsonText.of(arguments));
        return data.read(outcome) instanceof List<?> result ? result.getFirst() : null;
    }
}
