package dev.tickpool.tool.kit;

import dev.tickpool.job.SeedError;
import dev.tickpool.text.Words;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What a report comes to, for an exit status or a job's status.
 *
 * @param errors what went wrong, in a few lines
 * @param failedSeed one whose plain run shows that
 */
public record Verdict(
        Status status, List<String> errors, @Nullable Long failedSeed) {
    private static final int ERRORS_SHOWN = 3;

    public enum Status {
        PASSED,
        /** The answer is no: there is a finding, a difference or a missed expectation. */
        FAILED,
        /** Some runs failed, and that is part of the answer. */
        RUNS_FAILED,
        /** Some runs failed, so the answer cannot be trusted. */
        INCOMPLETE,
        /** So many failed that the report would mislead, as an audit's "no findings" would. It is not printed. */
        NO_ANSWER
    }

    public static Verdict passedIf(boolean passed) {
        return new Verdict(passed ? Status.PASSED : Status.FAILED, List.of(), null);
    }

    /** Takes at least one. */
    public static Verdict ofFailedSeeds(List<SeedError> failed, Status status) {
        var lines = new ArrayList<String>();
        failed.stream().limit(ERRORS_SHOWN).forEach(error -> lines.add("seed " + error.seed() + ": " + error.error()));
        if (failed.size() > ERRORS_SHOWN) {
            lines.add(Words.count(failed.size() - ERRORS_SHOWN, "more seed") + " failed");
        }
        return new Verdict(status, lines, failed.getFirst().seed());
    }

    /** Whether a job with this verdict has failed. */
    public boolean lacksAnswer() {
        return status == Status.INCOMPLETE || status == Status.NO_ANSWER;
    }
}
