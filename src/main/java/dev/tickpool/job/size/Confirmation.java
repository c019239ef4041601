package dev.tickpool.job.size;

import dev.tickpool.engine.report.PoolReport;
import dev.tickpool.job.Outcome.Done;
import dev.tickpool.job.Outcome.Failed;
import dev.tickpool.job.size.Measurement.Demand;
import dev.tickpool.job.size.Trials.Ending;
import org.jspecify.annotations.Nullable;

/**
 * A pool's peak, tried out as its size.
 *
 * @param holds whether that size loses nothing, and one less does
 * @param dependence how the run depends on reuse, if it does
 */
record Confirmation(boolean holds, @Nullable String dependence) {
    private static final String CAUSES =
            "The script depends on reuse: it reads the pool's counters, or keeps state between lives (see audit).";

    /** @param hash of the unlimited run that reached the peak */
    static Confirmation of(Demand peak, String hash, Trials trials) {
        String pool = peak.declared().name();
        String atPeak = "With size " + peak.peak() + " and whenEmpty: fail, ";
        return switch (trials.capped(pool, peak.peak(), trials.ticks())) {
            case Failed(String error) ->
                new Confirmation(false, atPeak + "the run fails with " + error + ". " + CAUSES);
            case Done(Ending ending)
            when ending.hash().equals(hash) && ending.sum(pool, PoolReport::refused) == 0 ->
                ofEnough(peak, ending, trials);
            case Done(Ending ending) ->
                new Confirmation(
                        false,
                        atPeak + "the hash is " + ending.hash() + " where unlimited pools give " + hash + ". "
                                + CAUSES);
        };
    }

    private static Confirmation ofEnough(Demand peak, Ending enough, Trials trials) {
        String pool = peak.declared().name();
        // A failure at one less counts as a refusal: it is what a script does with a null that it did not expect.
        if (trials.capped(pool, peak.peak() - 1, peak.peakTick()) instanceof Done(Ending ending)
                && ending.sum(pool, PoolReport::refused) == 0) {
            return new Confirmation(false, "With size " + (peak.peak() - 1) + " nothing is refused. " + CAUSES);
        }
        // Last-in, first-out pools hand out the same slots at every size, which hides kept state from the runs above.
        boolean sameWhenFresh = enough.sum(pool, PoolReport::spawned) == peak.peak()
                || (trials.withoutReuse(peak.declared().type()) instanceof Done(Ending ending)
                        && ending.hash().equals(enough.hash()));
        return new Confirmation(
                true,
                sameWhenFresh
                        ? null
                        : "With fresh " + peak.declared().type() + " objects the run ends differently. "
                                + "The script depends on reuse: audit shows what it keeps between lives.");
    }
}
