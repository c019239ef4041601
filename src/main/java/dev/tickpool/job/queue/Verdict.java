package dev.tickpool.job.queue;

import dev.tickpool.job.SeedError;
import dev.tickpool.job.audit.AuditReport;
import dev.tickpool.job.diff.DiffReport;
import dev.tickpool.job.size.SizeReport;
import dev.tickpool.job.tune.TuneReport;
import dev.tickpool.text.DocumentLimits;
import dev.tickpool.text.Documents;
import dev.tickpool.text.Json;
import dev.tickpool.text.Node;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * How a job ends.
 *
 * @param report as the command prints it with {@code --json}
 * @param error why the job counts as failed
 */
public record Verdict(@Nullable String report, @Nullable String error) {
    /** A sweep's failing run is just a row, but any other job that lost a seed has no sure answer. */
    public static Verdict of(Object answer) {
        if (answer instanceof TuneReport tuned && tuned.status() == TuneReport.Status.FAILED) {
            return new Verdict(Json.text(answer), tuned.message());
        }
        List<SeedError> errors = switch (answer) {
            case SizeReport report -> report.errors();
            case AuditReport report -> report.errors();
            case DiffReport report -> report.errors();
            default -> List.of();
        };
        return new Verdict(
                Json.text(answer),
                errors.isEmpty()
                        ? null
                        : "seed " + errors.getFirst().seed() + ": "
                                + errors.getFirst().error());
    }

    public static Verdict failed(String error) {
        return new Verdict(null, error);
    }

    /** A sizing's pools, an audit's findings, a diff's differences or a tuning's points. */
    public static List<JobQueue.Result> results(JobState job) {
        var results = new ArrayList<JobQueue.Result>();
        if (job.report() != null) {
            Node report = Documents.json(job.report(), null, DocumentLimits.NONE);
            var items = switch (job.kind()) {
                case SIZE -> report.get("pools").entries().values();
                case AUDIT -> report.get("findings").items();
                case DIFF -> report.get("differences").items();
                case TUNE -> report.get("points").items();
                case SWEEP -> List.<Node>of();
            };
            items.forEach(item -> results.add(new JobQueue.Result(results.size() + 1L, item.object())));
        }
        return results;
    }
}
