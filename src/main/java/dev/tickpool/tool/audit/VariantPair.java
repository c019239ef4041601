package dev.tickpool.tool.audit;

import dev.tickpool.engine.error.ScriptError;
import dev.tickpool.engine.spec.PoolSpec;
import dev.tickpool.play.Lockstep;
import dev.tickpool.play.Play;
import dev.tickpool.play.Run;
import dev.tickpool.play.WorldOpener;
import dev.tickpool.play.fight.LatestTick;
import java.util.List;
import java.util.function.BooleanSupplier;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** One run in two variants, tick beside tick. */
final class VariantPair implements AutoCloseable {
    private record Side(Play play, ScriptWatch watch, LatestTick latest) {}

    private final Lockstep lockstep = new Lockstep();
    private final Side reused;
    private final Side fresh;

    /** @param resize applied to the pools of both */
    VariantPair(Run run, WorldOpener opener, UnaryOperator<PoolSpec> resize, Variant reused, Variant fresh) {
        this.reused = open(run, opener, resize, reused);
        this.fresh = open(run, opener, resize, fresh);
    }

    private Side open(Run run, WorldOpener opener, UnaryOperator<PoolSpec> resize, Variant variant) {
        Play play = lockstep.add(opener.open(
                run,
                options -> options.resized(resize)
                        .withFreshScripts(variant::isFresh)
                        .withTaps()));
        ScriptWatch watch = play.watch((world, scripts) -> new ScriptWatch(world, scripts, variant));
        return new Side(play, watch, LatestTick.of(play, false));
    }

    ScriptWatch reused() {
        return reused.watch();
    }

    ScriptWatch fresh() {
        return fresh.watch();
    }

    /** Whether a script has failed in either. */
    boolean failed() {
        return reused.play().failure() != null || fresh.play().failure() != null;
    }

    /**
     * Plays the next tick, starting with tick 0. A variant that has failed or stopped stays as it is. It throws any
     * failure but a script's own error, since the audit can learn nothing from a limit or from a bad scenario.
     *
     * @return false if there was none to play
     */
    boolean advance() {
        Stream.of(reused, fresh)
                .filter(side -> side.play().failure() == null)
                .forEach(side -> side.watch().endTick());
        boolean played = lockstep.advance();
        for (Side side : List.of(reused, fresh)) {
            if (!(side.play().failure() instanceof ScriptError error) || error.outOfBudget()) {
                side.play().requireNoFailure();
            }
        }
        return played;
    }

    /**
     * How they differ after the latest tick, given that they agreed before it. Failing in the same tick is agreeing.
     *
     * @param fieldsCount whether to compare what the lives hold, besides what they do
     */
    @Nullable
    Divergence divergence(boolean fieldsCount) {
        RuntimeException reusedFailure = reused.play().failure();
        RuntimeException freshFailure = fresh.play().failure();
        if (reusedFailure != null || freshFailure != null) {
            RuntimeException only = reusedFailure == null ? freshFailure : freshFailure == null ? reusedFailure : null;
            String side = reusedFailure == null ? "fresh" : "reused";
            long tick = Math.max(reused.play().tick(), fresh.play().tick());
            return only == null
                    ? null
                    : new Divergence(tick, "only the run with " + side + " objects fails: " + only.getMessage(), true);
        }
        Divergence results =
                Divergence.inResults(reused.latest().record(), fresh.latest().record());
        return results != null || !fieldsCount
                ? results
                : Divergence.inFields(
                        reused().touched(), fresh().touched(), reused.play().tick(), reused().leftovers()::isPackages);
    }

    /** Plays on until they part; null if they do not. */
    @Nullable
    Divergence firstDivergence(BooleanSupplier fieldsCount) {
        Divergence divergence = null;
        while (divergence == null && advance()) {
            divergence = divergence(fieldsCount.getAsBoolean());
        }
        return divergence;
    }

    @Override
    public void close() {
        lockstep.close();
    }
}
