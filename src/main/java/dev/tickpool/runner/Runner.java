package dev.tickpool.runner;

/** Runs one world, in this process or in another. It takes one call at a time. */
public interface Runner {
    /**
     * Waits for the answer. After a {@code Refusal} or an {@code InputError} the world is unchanged, and after anything
     * else that is thrown it is of no further use.
     *
     * @throws dev.tickpool.engine.error.ScriptError if a script fails or passes a limit
     * @throws java.util.concurrent.CancellationException if the runner is closed, or the caller interrupted
     */
    <R> R call(Request<R> request);

    /** Whether the world has gone, with its process or to make room. */
    boolean lost();

    /**
     * Frees the world. Any thread may call it; a call in progress then ends at its next tick. A child JVM in which that
     * takes more than a few seconds is ended.
     */
    void close();
}
