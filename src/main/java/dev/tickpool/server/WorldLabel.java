package dev.tickpool.server;

import com.fasterxml.jackson.annotation.JsonInclude;
import com.fasterxml.jackson.annotation.JsonInclude.Include;
import dev.tickpool.world.journal.ForkOrigin;
import dev.tickpool.world.journal.JournalCommand.Start;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * What tells a world from the others in a list.
 *
 * @param name the scenario's
 * @param seed the last reset's, or else the scenario's
 */
record WorldLabel(
        @Nullable String name,
        long seed,
        boolean unlimitedPools,
        @JsonInclude(Include.NON_NULL) @Nullable ForkOrigin forkedFrom) {

    /** The scenario is not checked, since a world is listed even if this release would refuse it. */
    static WorldLabel of(Start start) {
        long written = start.bundle().get("seed") instanceof Number seed ? seed.longValue() : 0;
        return new WorldLabel(
                start.bundle().get("name") instanceof String name ? name : null,
                Objects.requireNonNullElse(start.seed(), written),
                Objects.equals(start.bundle().get("unlimitedPools"), true),
                start.forkedFrom());
    }
}
