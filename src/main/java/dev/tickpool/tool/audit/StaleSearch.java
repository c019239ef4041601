package dev.tickpool.tool.audit;

import dev.tickpool.engine.spec.PoolSpec;
import dev.tickpool.engine.spec.TypeSpec;
import dev.tickpool.play.Run;
import dev.tickpool.play.SourceLine;
import dev.tickpool.play.WorldOpener;
import dev.tickpool.script.graal.CallStack.Call;
import dev.tickpool.script.graal.taps.Witness;
import dev.tickpool.tool.audit.leftover.ConstructorValues;
import dev.tickpool.tool.audit.leftover.Leftover;
import dev.tickpool.tool.audit.life.LifeIndex;
import dev.tickpool.tool.audit.stale.HeldLives;
import dev.tickpool.tool.audit.stale.StaleUses.Use;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/**
 * Finds the uses of ended lives, by playing fresh objects beside the clean variant.
 *
 * <p>A plain use, such as {@code target.hp}, shows in the fresh run alone. A doubt, such as {@code target.active},
 * counts only if the two runs then differ. Later differences may merely follow from the first, so the type that explains
 * the first is from then on reused in both variants, and they start again.
 */
final class StaleSearch {
    /** Ended lives that fields merely hold are looked for this often, and in the last tick. */
    private static final int TICKS_BETWEEN_LOOKS = 8;

    /** What the clean variant showed from start to end. */
    record Survey(Set<String> reusedTypes, boolean hasLeftovers, Set<Witness.Lookup> slotLookups, boolean failed) {}

    private final Run run;
    private final WorldOpener opener;
    private final Findings findings;
    private final Set<String> freshTypes = new TreeSet<>();
    private boolean usesReported;

    StaleSearch(Run run, WorldOpener opener, Findings findings) {
        this.run = run;
        this.opener = opener;
        this.findings = findings;
        run.spec().types().stream().filter(StaleSearch::canCarryItsKeeps).forEach(type -> freshTypes.add(type.name()));
    }

    Survey run() {
        while (true) {
            try (var runs =
                    new VariantPair(run, opener, UnaryOperator.identity(), Variant.CLEAN, Variant.fresh(freshTypes))) {
                var round = new Round(runs);
                round.play();
                if (!freshTypes.removeAll(runs.fresh().selfKeepingTypes()) && !round.judge()) {
                    ScriptWatch clean = runs.reused();
                    clean.readInKeptFields()
                            .forEach(kept -> findings.note(FindingText.keptLeftover(kept, clean.lives())));
                    return new Survey(
                            clean.reusedTypes(), clean.leftovers().anySeen(), clean.slotLookups(), runs.failed());
                }
            }
        }
    }

    /** A fresh object is given only whole, public properties of the one before. */
    private static boolean canCarryItsKeeps(TypeSpec type) {
        return type.keeps().stream()
                .map(kept -> type.components().stream()
                        .filter(component -> kept.startsWith(component.name() + "."))
                        .map(component -> kept.substring(component.name().length() + 1))
                        .findFirst()
                        .orElse(kept))
                .noneMatch(kept -> kept.startsWith("#") || kept.contains("."));
    }

    /** One play of the two variants, to the end. */
    private final class Round {
        private final VariantPair runs;
        private final HeldLives kept = new HeldLives();
        private final ConstructorValues constructorValues = new ConstructorValues();
        private @Nullable Divergence difference;
        /** The doubt, such as a test of {@code target.active}, just before the two variants last took different steps. */
        private @Nullable Use doubt;
        /** The first of those different steps. */
        private @Nullable Call parting;

        /** The types of the ended lives that were used after their slot had a new life, up to the difference. */
        private Set<String> mistaken = Set.of();

        Round(VariantPair runs) {
            this.runs = runs;
        }

        void play() {
            while (runs.advance() && runs.fresh().selfKeepingTypes().isEmpty()) {
                long tick = runs.fresh().lives().tick();
                if (difference == null) {
                    compare();
                }
                if (!runs.failed() && (tick % TICKS_BETWEEN_LOOKS == 0 || tick == run.ticks())) {
                    kept.look(runs.fresh().lives(), runs.fresh().stale());
                }
            }
        }

        /** Reports what was seen; true if a type has been dropped from the fresh ones. */
        boolean judge() {
            ScriptWatch fresh = runs.fresh();
            if (!usesReported) {
                fresh.stale().faults().forEach(use -> findings.add(FindingText.stale(use, null, fresh.lives())));
                fresh.doubleReturns().forEach(twice -> findings.add(FindingText.doubleReturn(twice, fresh.lives())));
            }
            // A later round has fresh objects for fewer types, so it could only report the same faults less exactly.
            usesReported = !runs.failed();
            kept.unused(fresh.stale()).forEach(use -> findings.note(FindingText.stale(use, null, fresh.lives())));
            return difference != null && explain(difference);
        }

        private void compare() {
            List<ScriptWatch.Step> clean = runs.reused().steps();
            List<ScriptWatch.Step> fresh = runs.fresh().steps();
            int same = 0;
            while (same < Math.min(clean.size(), fresh.size())
                    && clean.get(same).isLike(fresh.get(same))) {
                same++;
            }
            List<Use> doubts = runs.fresh().stale().doubts();
            boolean parted = same < Math.max(clean.size(), fresh.size());
            if (parted) {
                parting = (same < clean.size() ? clean : fresh).get(same).site();
                int from = same == 0 ? 0 : fresh.get(same - 1).doubts();
                int to = same < fresh.size() ? fresh.get(same).doubts() : doubts.size();
                // After `if (target.active)`, the clean variant may take a step that the fresh one skips. The fresh one
                // may then ask about other actors, so prefer the doubt on the line where the clean one last asked.
                SourceLine asked = same < clean.size()
                        ? runs.reused().lives().lineOf(clean.get(same).asked())
                        : null;
                doubt = doubts.subList(from, to).stream()
                        .filter(each -> Objects.equals(each.at(), asked))
                        .findFirst()
                        .orElse(to > 0 ? doubts.get(to - 1) : doubt);
            }
            constructorValues.look(
                    runs.reused().touched(),
                    runs.fresh().touched(),
                    runs.reused().madeAt(),
                    runs.reused().lives().tick());
            difference = runs.divergence(!doubts.isEmpty() || doubt != null);
            mistaken = difference == null
                    ? mistaken
                    : Set.copyOf(runs.fresh().stale().mistaken());
            if (difference != null && doubt == null && !parted && !doubts.isEmpty()) {
                doubt = doubts.getLast();
            }
        }

        /** Finds the type whose reuse made the variants differ, and drops it from the fresh ones. False if none was dropped. */
        private boolean explain(Divergence found) {
            List<String> used = runs.fresh().stale().faults().stream()
                    .filter(use -> use.tick() <= found.tick())
                    .map(use -> use.ended().type())
                    .toList();
            if (freshTypes.removeAll(mistaken)) {
                return true;
            }
            if (doubt != null && freshTypes.remove(doubt.ended().type())) {
                // A double return on that line is reported already, and explains it: with reuse it ends the next life.
                if (runs.fresh().doubleReturns().stream().noneMatch(twice -> Objects.equals(twice.at(), doubt.at()))) {
                    findings.add(FindingText.stale(doubt, found, runs.fresh().lives()));
                }
                return true;
            }
            if (freshTypes.removeAll(used)) {
                return true;
            }
            String type = freshTypes.stream()
                    .filter(runs.reused().reusedTypes()::contains)
                    .filter(each -> differ(Set.of(each), found, UnaryOperator.identity()))
                    .findFirst()
                    .or(() -> freshTypes.stream()
                            .filter(runs.reused().reusedTypes()::contains)
                            .findFirst())
                    .orElseThrow(
                            () -> new IllegalStateException("Two runs of one scenario differ: " + found.symptom()));
            blame(type, found);
            return freshTypes.remove(type);
        }

        private void blame(String type, Divergence found) {
            // The fresh variant prewarms each new object in mid-fight, which no real run does. So a difference that
            // goes away in a pool without prewarming is the audit's own doing.
            UnaryOperator<PoolSpec> cold =
                    pool -> pool.type().equals(type) && pool.whenEmpty() == PoolSpec.WhenEmpty.GROW
                            ? pool.sized(0, pool.maxSize(), pool.whenEmpty())
                            : pool;
            if (!found.inResults() || !differ(freshTypes, found, cold)) {
                return;
            }
            LifeIndex lives = runs.reused().lives();
            List<Leftover> values = constructorValues.readIn(type);
            values.forEach(leftover -> findings.add(FindingText.leftover(leftover, found, lives)));
            if (values.isEmpty()) {
                findings.add(FindingText.hiddenState(type, found, lives.lineOf(parting), lives));
            }
        }

        private boolean differ(Set<String> types, Divergence found, UnaryOperator<PoolSpec> resize) {
            try (var again =
                    new VariantPair(run.endingAt(found.tick()), opener, resize, Variant.CLEAN, Variant.fresh(types))) {
                return again.firstDivergence(() -> false) != null;
            }
        }
    }
}
