package dev.tickpool.cli;

import dev.tickpool.tool.kit.Verdict;

/** What a command's exit status means. */
final class ExitStatus {
    static final int FINE = 0;
    /** The answer is no, as when an expectation is missed or the audit has a finding. */
    static final int FAILED = 1;
    /** Bad input, or a run that failed. */
    static final int BAD_INPUT = 2;

    private ExitStatus() {}

    static int of(Verdict verdict) {
        return switch (verdict.status()) {
            case PASSED -> FINE;
            case FAILED -> FAILED;
            case RUNS_FAILED, INCOMPLETE, NO_ANSWER -> BAD_INPUT;
        };
    }
}
