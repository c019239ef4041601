package dev.tickpool.job;

import dev.tickpool.play.WorldOpener;
import java.util.stream.Stream;

/**
 * A question that takes many runs: numbered units of work, and a fold of their results.
 *
 * <p>A unit depends on nothing but its number, so threads, shards and queue workers may split the units in any way,
 * and may repeat one. A job and its results are plain data, since they are copied to and from a runner.
 *
 * @param <R> a unit's result, which survives being stored as JSON
 * @param <A> the answer
 */
public interface Job<R, A> {
    int units();

    /** What a progress bar counts. */
    default String unitName() {
        return "seeds";
    }

    /** Called in a runner. It may throw the failure of a {@link Play}. */
    R run(int unit, WorldOpener opener);

    /** The result of a unit that threw a play's failure, or that brought its runner down. */
    R failed(int unit, RuntimeException failure, ParallelRuns runs);

    Class<R> resultType();

    /** Folds results that come in order of unit. It may make further runs to check what it has found. */
    A conclude(Stream<R> results, ParallelRuns runs);
}
