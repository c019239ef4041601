package dev.tickpool.tool.size;

import dev.tickpool.engine.report.PoolReport;
import dev.tickpool.engine.spec.PoolSpec;
import dev.tickpool.job.RemoteCall;
import dev.tickpool.job.Seeds;
import dev.tickpool.play.Run;
import dev.tickpool.play.WorldOpener;
import dev.tickpool.tool.audit.Audit;
import dev.tickpool.tool.audit.AuditReport;
import dev.tickpool.tool.audit.Finding;
import java.util.List;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * Tries a pool's peak out as its size.
 *
 * @param run with the seed that reached the peak
 * @param hash of that seed's unlimited run
 * @param readsSlots whether any script mentions {@code poolIndex}, under which it may keep state outside its objects
 */
record Confirmation(Run run, PoolSpec pool, int peak, long peakTick, String hash, boolean readsSlots)
        implements RemoteCall<Confirmation.Result> {
    private static final String CAUSES =
            "The script depends on reuse: it reads the pool's counters, or keeps state between lives (see audit).";

    /**
     * What came of it.
     *
     * @param holds whether that size loses nothing, and one less does
     * @param dependence how the run depends on reuse, if it does
     */
    record Result(boolean holds, @Nullable String dependence) {}

    @Override
    public Result run(WorldOpener opener) {
        var runs = new SizingRuns(run, opener);
        String atPeak = "With size " + peak + " and whenEmpty: fail, ";
        SizingRuns.Ending enough = runs.capped(pool.name(), peak, PoolSpec.WhenEmpty.FAIL);
        if (enough.error() != null) {
            return new Result(false, atPeak + "the run fails with " + enough.error() + ". " + CAUSES);
        }
        if (!hash.equals(enough.hash()) || refuses(enough)) {
            return new Result(
                    false,
                    atPeak + "the hash is " + enough.hash() + " where unlimited pools give " + hash + ". " + CAUSES);
        }
        if (!refuses(new SizingRuns(run.endingAt(peakTick), opener)
                .capped(pool.name(), peak - 1, PoolSpec.WhenEmpty.FAIL))) {
            return new Result(false, "With size " + (peak - 1) + " nothing is refused. " + CAUSES);
        }
        // Last-in, first-out pools hand out the same slots at every size, which hides kept state from the runs above.
        boolean isReused = enough.count(pool.name(), PoolReport::spawned) > peak;
        return new Result(true, isReused ? keptState(runs, opener) : null);
    }

    /**
     * The audit decides, so that the two tools agree: a run with fresh objects may differ only because a kept helper
     * still points at the object before. The audit is slow, so it is asked only if there is cause for suspicion.
     */
    private @Nullable String keptState(SizingRuns runs, WorldOpener opener) {
        boolean differsWhenFresh = !hash.equals(runs.withoutReuse(pool.type()).hash());
        if (!differsWhenFresh && !readsSlots) {
            return null;
        }
        var unlimited = new Run(run.spec().withUnlimitedPools(), run.ticks(), List.of());
        AuditReport audit = new Audit(unlimited, Seeds.of(run.seed())).run(0, opener);
        Predicate<Finding> isOnTheType = finding -> finding.type().equals(pool.type());
        String advice = " The script depends on reuse: audit shows what it keeps between lives.";
        if (differsWhenFresh) {
            boolean stands = !audit.errors().isEmpty()
                    || audit.findings().stream()
                            .anyMatch(isOnTheType.or(finding -> finding.kind() == Finding.Kind.STALE_REFERENCE));
            return stands ? "With fresh " + pool.type() + " objects the run ends differently." + advice : null;
        }
        return audit.findings().stream()
                .filter(isOnTheType.and(finding -> finding.kind() == Finding.Kind.LEAKED_FIELD))
                .map(finding -> "A life of " + pool.type() + " reads what an earlier life left in " + finding.field()
                        + "." + advice)
                .findFirst()
                .orElse(null);
    }

    /** A failure counts: it is what a script does with a null that it did not expect. */
    private boolean refuses(SizingRuns.Ending ending) {
        return ending.error() != null || ending.count(pool.name(), PoolReport::refused) > 0;
    }
}
