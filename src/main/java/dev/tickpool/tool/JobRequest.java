package dev.tickpool.tool;

import dev.tickpool.job.Job;
import dev.tickpool.job.ParallelRuns;
import dev.tickpool.job.queue.JobEnding;
import dev.tickpool.job.queue.JobQueue;
import dev.tickpool.play.Rerun;
import dev.tickpool.report.HtmlPage;
import dev.tickpool.scenario.Draft;
import dev.tickpool.text.DocumentLimits;
import dev.tickpool.text.Documents;
import dev.tickpool.text.Json;
import dev.tickpool.text.Node;
import dev.tickpool.text.Suggestion;
import dev.tickpool.tool.kit.ScenarioInput;
import dev.tickpool.tool.kit.Tool;
import dev.tickpool.tool.kit.ToolRequest;
import dev.tickpool.tool.kit.Verdict;
import java.util.ArrayList;
import java.util.List;

/**
 * The body of {@code POST /v1/jobs}, checked and made into a tool's job.
 *
 * @param json the body as it is stored, from which any worker makes the same job
 */
public record JobRequest<A>(Tool<A> tool, ToolRequest request, Job<?, A> job, String json) {
    public static JobRequest<?> read(Node body, DocumentLimits limits) {
        return read(body, limits, ToolRequest.Origin.REST);
    }

    public static JobRequest<?> stored(String json) {
        return read(Documents.json(json, null, DocumentLimits.NONE), DocumentLimits.NONE, ToolRequest.Origin.STORED);
    }

    private static JobRequest<?> read(Node body, DocumentLimits limits, ToolRequest.Origin origin) {
        Node kind = body.get("kind").required();
        Tool<?> tool = Tools.named(kind.text());
        if (tool == null) {
            throw kind.error(Suggestion.unknown(
                    "kind", kind.text(), Tools.ALL.stream().map(Tool::name).toList()));
        }
        var keys = new ArrayList<>(List.of("kind", "scenario"));
        tool.options().forEach(option -> keys.add(option.key()));
        if (!keys.contains("vary") && !body.get("vary").entries().isEmpty()) {
            throw body.get("vary").error("only a sweep and a tuning vary keys");
        }
        // A client may send an empty one with every kind of job.
        keys.add("vary");
        body.keys(keys.stream().distinct().toList());
        ScenarioInput old = body.has("old") ? input(body, "old", limits) : null;
        return of(tool, new ToolRequest(input(body, "scenario", limits), old, body, origin, true));
    }

    /** The server knows no file, so commands name the one in which the client would save that key's value. */
    private static ScenarioInput input(Node body, String key, DocumentLimits limits) {
        return new ScenarioInput(Draft.of(body.get(key).required(), limits), Rerun.of("tickpool", key + ".json"));
    }

    private static <A> JobRequest<A> of(Tool<A> tool, ToolRequest request) {
        return new JobRequest<>(
                tool, request, tool.job(request), Json.text(request.options().data()));
    }

    public JobQueue.Submission submission() {
        return new JobQueue.Submission(tool.name(), job.units(), json);
    }

    /** What the queue keeps of the job's answer. */
    public JobEnding ending(A report, ParallelRuns runs) {
        Verdict verdict = tool.judge(report);
        HtmlPage page = HtmlPage.of(tool.document(report, request, runs));
        return new JobEnding(
                Json.text(report),
                Json.text(page),
                verdict.lacksAnswer() ? verdict.errors().getFirst() : null);
    }
}
