package dev.tickpool.job.audit;

import dev.tickpool.job.audit.Keepers.Keeper;
import dev.tickpool.job.audit.StaleUses.Use;
import dev.tickpool.script.graal.heap.Heap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** The ended lives that are still in actors' fields after their tick, which is worth a note if no script uses them. */
final class KeptLives {
    private final Map<Field, Use> kept = new LinkedHashMap<>();

    void look(Watch watch) {
        Census census = watch.census;
        Predicate<@Nullable Object> hasEnded = value -> {
            Life life = census.lifeOf(value);
            return life != null && life.endedBefore(census.tick());
        };
        for (Life holder : watch.activeLives()) {
            census.propertiesOf(holder).forEach((path, value) -> {
                Keeper keeper =
                        Heap.isHolder(value) ? watch.stale.keepers().within(holder, path, value, hasEnded) : null;
                Life ended = keeper == null ? null : census.lifeOf(keeper.kept());
                // A closure has all that its scope has, so nothing can be told from that.
                if (keeper != null && keeper.form() != Keepers.Form.FUNCTION && ended != null && ended.end != null) {
                    kept.putIfAbsent(
                            new Field(holder.type(), keeper.path().field()),
                            new Use(StaleUses.Deed.NONE, null, ended, holder, keeper, null, ended.end.tick()));
                }
            });
        }
    }

    /** The first for each field. */
    List<Use> unused() {
        return kept.values().stream().filter(use -> !use.ended().revisited).toList();
    }
}
