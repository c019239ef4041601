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

    /** A job to be stored. From its request, which is JSON, any worker makes the same job. */
    record Submission(String kind, int units, String request) {}

    /** Returns once the job is stored. */
    JobState submit(Submission job);

    JobState find(String id);

    /** Oldest first, without their reports. */
    List<JobState> list(String afterId, int limit);

    /**
     * A sweep's rows, a sizing's pools or an audit's findings. A sweep that is still running gives its rows up to the
     * first gap, so that paging never passes one by.
     */
    List<Result> results(String id, long afterPlace, int limit);

    /** What {@link JobEnding#page} held. A job that has no report, or that ended in release 0.1, has none. */
    String page(String id);

    /** Leaves a job that has ended as it is. */
    JobState cancel(String id);

    /** Removes a job and its results. */
    void purge(String id);
}
