package dev.tickpool.api;

import java.util.List;

/** What a query looks for. */
public sealed interface ActorKind {
    record OfType(String name) implements ActorKind {}

    record OnChannels(List<String> names) implements ActorKind {
        public OnChannels {
            names = List.copyOf(names);
        }
    }

    static ActorKind type(String name) {
        return new OfType(name);
    }

    /** Every actor whose collider is on one of these now. */
    static ActorKind channels(String... names) {
        return channels(List.of(names));
    }

    static ActorKind channels(List<String> names) {
        return new OnChannels(names);
    }
}
