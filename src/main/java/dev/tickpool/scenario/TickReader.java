package dev.tickpool.scenario;

import dev.tickpool.api.TickGroup;
import dev.tickpool.engine.spec.ActorChange.TickChange;
import dev.tickpool.engine.spec.TickSpec;
import dev.tickpool.text.Node;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Reads the settings of a tick function. */
final class TickReader {
    static final List<String> KEYS = List.of("group", "endGroup", "interval", "enabled");

    private TickReader() {}

    static TickSpec read(Node tick, TickGroup defaultGroup) {
        TickChange given = change(tick);
        return new TickSpec(
                Objects.requireNonNullElse(given.group(), defaultGroup),
                given.endGroup(),
                Objects.requireNonNullElse(given.interval(), 0.0),
                Objects.requireNonNullElse(given.enabled(), true));
    }

    static TickChange change(Node tick) {
        tick.keys(KEYS);
        return new TickChange(
                group(tick.get("group")),
                group(tick.get("endGroup")),
                tick.get("interval").orNull(Node::nonNegative),
                tick.get("enabled").orNull(Node::flag));
    }

    private static @Nullable TickGroup group(Node group) {
        return group.present() ? group.choice(TickGroup.class) : null;
    }
}
