package dev.tickpool.tool.audit;

import dev.tickpool.engine.spec.PoolSpec;
import dev.tickpool.play.Run;
import dev.tickpool.play.WorldOpener;
import dev.tickpool.script.graal.taps.Witness;
import dev.tickpool.tool.audit.leftover.Leftover;
import dev.tickpool.tool.audit.leftover.Leftovers;
import dev.tickpool.tool.audit.life.LifeIndex;
import dev.tickpool.tool.audit.life.TypeField;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/**
 * Finds the leftovers that matter, by playing the real run beside the clean one.
 *
 * <p>Once they part, every later difference may be a mere consequence. So only the first is trusted: it is traced to
 * the fewest fields that bring it about, these are reported and from then on put back, and the runs start again.
 */
final class LeftoverSearch {
    /** How a variant in which some fields are carried over went, up to where it parted from the clean one. */
    private record Trial(@Nullable Divergence difference, Leftovers leftovers, LifeIndex lives, int slots) {}

    private final Run run;
    private final Set<Witness.Lookup> slotLookups;
    private final WorldOpener opener;
    private final Findings findings;
    private final Set<TypeField> settled = new HashSet<>();

    LeftoverSearch(Run run, WorldOpener opener, Findings findings, Set<Witness.Lookup> slotLookups) {
        this.run = run;
        this.slotLookups = slotLookups;
        this.opener = opener;
        this.findings = findings;
    }

    void run() {
        Trial trial = play(field -> !settled.contains(field), run.ticks(), UnaryOperator.identity());
        while (trial.difference() != null && blame(trial, trial.difference())) {
            trial = play(field -> !settled.contains(field), run.ticks(), UnaryOperator.identity());
        }
        for (Leftover kept : trial.leftovers().readInKeptTables()) {
            findings.note(FindingText.keptLeftover(kept, trial.lives()));
        }
        for (Leftover leftover : trial.leftovers().unread().values()) {
            if (!trial.leftovers().read().containsKey(leftover.field())) {
                findings.note(FindingText.unreadLeftover(leftover, trial.lives()));
            }
        }
    }

    /** False if there is no field to blame, so that starting again would lead nowhere. */
    private boolean blame(Trial first, Divergence difference) {
        Set<TypeField> unread = new LinkedHashSet<>(first.leftovers().unread().keySet());
        unread.removeAll(first.leftovers().read().keySet());
        Set<TypeField> suspects = new LinkedHashSet<>(unread);
        suspects.addAll(first.leftovers().read().keySet());
        suspects.removeAll(settled);

        Trial narrowest = first;
        // Most often none of the unread ones is to blame, and one trial clears them all.
        var groups = new ArrayList<Set<TypeField>>(List.of(unread));
        suspects.forEach(field -> groups.add(Set.of(field)));
        for (Set<TypeField> group : groups) {
            Set<TypeField> rest = new HashSet<>(suspects);
            if (rest.removeAll(group) && !rest.isEmpty()) {
                Trial without = play(rest::contains, difference.tick(), UnaryOperator.identity());
                if (without.difference() != null) {
                    suspects.removeAll(group);
                    narrowest = without;
                }
            }
        }
        for (TypeField field : suspects) {
            report(field, suspects, narrowest);
        }
        return settled.addAll(suspects);
    }

    private void report(TypeField field, Set<TypeField> together, Trial trial) {
        Leftover leftover = trial.leftovers()
                .read()
                .getOrDefault(field, trial.leftovers().unread().get(field));
        if (leftover == null || trial.difference() == null) {
            return;
        }
        Leftover.Write write = leftover.value().write();
        if (leftover.value().fresh() == null
                && write != null
                && write.onReturn()
                && vanishesWhenPrewarmed(field, together, trial, trial.difference())) {
            findings.note(FindingText.setOnlyOnReturn(leftover, trial.lives()));
        } else {
            findings.add(FindingText.leftover(leftover, trial.difference(), trial.lives()));
        }
    }

    /**
     * A script may set a field only in {@code onReturnToPool}. Then it is the first life of a grown object, which has
     * not been returned yet, that differs from the rest, and prewarming the pool makes the difference go away.
     */
    private boolean vanishesWhenPrewarmed(TypeField field, Set<TypeField> carried, Trial trial, Divergence difference) {
        UnaryOperator<PoolSpec> prewarm = pool -> pool.type().equals(field.type())
                        && pool.whenEmpty() == PoolSpec.WhenEmpty.GROW
                ? pool.sized(Math.clamp(trial.slots(), pool.size(), pool.maxSize()), pool.maxSize(), pool.whenEmpty())
                : pool;
        return play(carried::contains, difference.tick(), prewarm).difference() == null;
    }

    private Trial play(Predicate<TypeField> carried, long lastTick, UnaryOperator<PoolSpec> resize) {
        Variant real = Variant.carrying(carried, slotLookups);
        try (var pair = new VariantPair(
                run.endingAt(lastTick), opener, resize, real, Variant.carrying(_ -> false, slotLookups))) {
            ScriptWatch watch = pair.reused();
            Divergence difference = pair.firstDivergence(watch.leftovers()::anySeen);
            watch.endTick();
            return new Trial(difference, watch.leftovers(), watch.lives(), watch.largestPool());
        }
    }
}
