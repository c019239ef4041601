package dev.tickpool.engine.query;

import dev.tickpool.engine.actor.Actor;
import dev.tickpool.engine.actor.ActorType;
import dev.tickpool.engine.actor.Types;
import dev.tickpool.engine.error.Refusal;
import dev.tickpool.text.Words;
import java.util.List;
import java.util.TreeSet;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * What a query looks for: one type, or all lives on some channels. It follows types as they are defined, and lives as
 * they change channel.
 */
public final class Kind {
    private final Types types;
    private final Predicate<ActorType> wanted;
    /** Null for a type. */
    private final @Nullable List<String> channels;

    private ActorType[] members = {};
    /** Whether some lives of the members may be on other channels. */
    private boolean mixed;

    private int version = -1;

    private Kind(Types types, Predicate<ActorType> wanted, @Nullable List<String> channels) {
        this.types = types;
        this.wanted = wanted;
        this.channels = channels;
    }

    public static Kind ofType(Types types, String name) {
        types.named(name);
        return new Kind(types, type -> type.name().equals(name), null);
    }

    public static Kind ofChannels(Types types, List<String> channels) {
        channels.forEach(channel -> requireKnown(types, channel));
        return new Kind(
                types, type -> channels.stream().anyMatch(type.usedChannels().on()::contains), channels);
    }

    private static void requireKnown(Types types, String channel) {
        if (types.all().stream().noneMatch(type -> type.usedChannels().names().contains(channel))) {
            var known = new TreeSet<String>();
            types.all().forEach(type -> known.addAll(type.usedChannels().names()));
            throw Refusal.invalid("there is no channel '" + channel + "'" + Words.choices("channels", known));
        }
    }

    /** The types that may have lives of this kind. */
    public ActorType[] members() {
        if (version != types.channelsVersion()) {
            version = types.channelsVersion();
            members = types.all().stream().filter(wanted).toArray(ActorType[]::new);
            for (ActorType type : members) {
                mixed |= type.usedChannels().varied();
            }
        }
        return members;
    }

    /** For a life of one of the {@link #members}. */
    public boolean includes(Actor actor) {
        return !mixed || channels == null || actor.isOnAny(channels);
    }
}
