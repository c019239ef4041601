package dev.tickpool.engine.actor;

import dev.tickpool.engine.error.Refusal;
import dev.tickpool.engine.spec.ColliderSpec;
import java.util.List;

/** The channel that one collider is on, those that it is tested against, and those that block it. */
public record Channels(String channel, List<String> hits, List<String> blockedBy) {
    static Channels of(ColliderSpec collider) {
        return new Channels(
                collider.channel(), collider.hits(), collider.blocking().by());
    }

    Channels withChannel(String name) {
        return new Channels(checked(name), hits, blockedBy);
    }

    Channels withHits(List<String> names) {
        return new Channels(channel, checked(names), blockedBy);
    }

    Channels withBlockedBy(List<String> names) {
        return new Channels(channel, hits, checked(names));
    }

    private static List<String> checked(List<String> names) {
        names.forEach(Channels::checked);
        return List.copyOf(names);
    }

    private static String checked(String name) {
        if (name.isBlank()) {
            throw Refusal.invalid("a channel's name must not be empty");
        }
        return name;
    }
}
