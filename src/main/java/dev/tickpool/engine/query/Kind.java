package dev.tickpool.engine.query;

import dev.tickpool.engine.actor.ActorType;
import dev.tickpool.engine.actor.Types;
import dev.tickpool.engine.error.Refusal;
import dev.tickpool.engine.spec.ColliderSpec;
import dev.tickpool.text.Words;
import java.util.TreeSet;
import java.util.function.Predicate;

/** What a query looks for: one type, or all types on one channel. It follows types as they are defined. */
public final class Kind {
    private final Types types;
    private final Predicate<ActorType> wanted;
    private ActorType[] members = {};
    private int version = -1;

    private Kind(Types types, Predicate<ActorType> wanted) {
        this.types = types;
        this.wanted = wanted;
    }

    public static Kind ofType(Types types, String name) {
        types.named(name);
        return new Kind(types, type -> type.name().equals(name));
    }

    public static Kind ofChannel(Types types, String channel) {
        var known = new TreeSet<String>();
        for (ActorType type : types.all()) {
            ColliderSpec collider = type.spec().collider();
            if (collider != null) {
                known.add(collider.channel());
                known.addAll(collider.hits());
                known.addAll(collider.blocking().by());
            }
        }
        if (!known.contains(channel)) {
            throw Refusal.invalid("there is no channel '" + channel + "'" + Words.choices("channels", known));
        }
        return new Kind(types, type -> channel.equals(type.channel()));
    }

    ActorType[] members() {
        if (version != types.version()) {
            version = types.version();
            members = types.all().stream().filter(wanted).toArray(ActorType[]::new);
        }
        return members;
    }
}
