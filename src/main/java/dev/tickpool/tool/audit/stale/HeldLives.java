package dev.tickpool.tool.audit.stale;

import dev.tickpool.script.graal.heap.Heap;
import dev.tickpool.tool.audit.life.LifeIndex;
import dev.tickpool.tool.audit.life.TypeField;
import dev.tickpool.tool.audit.life.WatchedLife;
import dev.tickpool.tool.audit.stale.ReferencePaths.Location;
import dev.tickpool.tool.audit.stale.StaleUses.Use;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** The ended lives that are still in actors' fields after their tick, which is worth a note if no script uses them. */
public final class HeldLives {
    private final Map<TypeField, Use> kept = new LinkedHashMap<>();

    public void look(LifeIndex lives, StaleUses stale) {
        Predicate<@Nullable Object> hasEnded = value -> {
            WatchedLife life = lives.lifeOf(value);
            return life != null && life.endedBefore(lives.tick());
        };
        for (WatchedLife holder : lives.active()) {
            lives.propertiesOf(holder).forEach((path, value) -> {
                Location location = Heap.isHolder(value) ? stale.paths().within(holder, path, value, hasEnded) : null;
                WatchedLife ended = location == null ? null : lives.lifeOf(location.kept());
                // A closure holds every variable of its scope, whether or not it uses it, so it proves nothing.
                if (location != null
                        && location.form() != ReferencePaths.Form.FUNCTION
                        && ended != null
                        && ended.end() != null) {
                    kept.putIfAbsent(
                            new TypeField(holder.type(), location.path().field()),
                            new Use(
                                    StaleUses.Action.NONE,
                                    null,
                                    ended,
                                    holder,
                                    location,
                                    null,
                                    ended.end().tick()));
                }
            });
        }
    }

    /** The first for each field. */
    public List<Use> unused(StaleUses stale) {
        return kept.values().stream()
                .filter(use -> !stale.wasRevisited(use.ended()))
                .toList();
    }
}
