package dev.tickpool.job.queue;

import org.jspecify.annotations.Nullable;

/**
 * What is kept of a job that has ended.
 *
 * @param report as the command prints it with {@code --json}
 * @param page what the command writes with {@code --report}, as JSON
 * @param error why the job counts as failed
 */
public record JobEnding(
        @Nullable String report,
        @Nullable String page,
        @Nullable String error) {
    public static JobEnding failed(String error) {
        return new JobEnding(null, null, error);
    }
}
