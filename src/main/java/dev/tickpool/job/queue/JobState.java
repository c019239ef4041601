package dev.tickpool.job.queue;

import com.fasterxml.jackson.annotation.JsonInclude;
import com.fasterxml.jackson.annotation.JsonRawValue;
import org.jspecify.annotations.Nullable;

/**
 * How far a job has come.
 *
 * @param kind the name of its tool
 * @param report as JSON, once there is one
 */
public record JobState(
        String id,
        String kind,
        Status status,
        Progress progress,
        @Nullable String error,

        @JsonRawValue @JsonInclude(JsonInclude.Include.NON_NULL) @Nullable
        String report) {

    /** The last three are final. */
    public enum Status {
        QUEUED,
        RUNNING,
        DONE,
        FAILED,
        CANCELLED;

        public boolean hasEnded() {
            return this != QUEUED && this != RUNNING;
        }
    }

    /** In units whose results are stored. */
    public record Progress(int done, int total) {}
}
