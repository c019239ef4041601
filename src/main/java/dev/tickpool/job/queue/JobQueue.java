package dev.tickpool.job.queue;

import java.util.List;

/**
 * The jobs of a service. It is an interface so that routes need not know the store. Every call blocks, and one that
 * names an unknown job throws a {@link dev.tickpool.engine.error.Refusal}.
 */
public interface JobQueue {
    /**
     * One result.
     *
     * @param place from 1, in the order that the command would give
     * @param data JSON data
     */
    record Result(long place, Object data) {}

    /** Returns once the job is stored. */
    JobState submit(JobRequest request);

    JobState find(String id);

    /** Oldest first, without their reports. */
    List<JobState> list(String afterId, int limit);

    /**
     * A sweep's rows, a sizing's pools or an audit's findings. A sweep that is still running gives its rows up to the
     * first gap, so that paging never passes one by.
     */
    List<Result> results(String id, long afterPlace, int limit);

    /** Leaves a job that has ended as it is. */
    JobState cancel(String id);

    /** Removes a job and its results. */
    void purge(String id);
}
