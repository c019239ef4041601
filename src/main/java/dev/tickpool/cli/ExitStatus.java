package dev.tickpool.cli;

/** What a command's exit status means. */
final class ExitStatus {
    static final int FINE = 0;

    /** An expectation failed, or the audit found something. */
    static final int FAILED = 1;

    /** Bad input, or a script error. */
    static final int BAD_INPUT = 2;

    private ExitStatus() {}
}
