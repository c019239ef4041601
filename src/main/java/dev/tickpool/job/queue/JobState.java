package dev.tickpool.job.queue;

import dev.tickpool.engine.spec.Words;
import dev.tickpool.scenario.document.Json;
import java.util.LinkedHashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * How far a job has come.
 *
 * @param done units whose results are stored, of {@code total}
 * @param report as JSON, once there is one
 */
public record JobState(
        String id,
        JobRequest.Kind kind,
        Status status,
        int done,
        int total,
        @Nullable String error,
        @Nullable String report) {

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

    /** As JSON data. */
    public Map<String, @Nullable Object> data() {
        var progress = new LinkedHashMap<String, Object>();
        progress.put("done", done);
        progress.put("total", total);
        var data = new LinkedHashMap<String, @Nullable Object>();
        data.put("id", id);
        data.put("kind", Words.of(kind));
        data.put("status", Words.of(status));
        data.put("progress", progress);
        data.put("error", error);
        if (report != null) {
            data.put("report", Json.parse(report));
        }
        return data;
    }
}
