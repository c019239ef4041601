package dev.tickpool.tool.kit;

import dev.tickpool.job.Job;
import dev.tickpool.job.ParallelRuns;
import dev.tickpool.report.Block;
import dev.tickpool.report.Blocks;
import dev.tickpool.report.Document;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A question about a scenario that takes many runs. It turns a request into a job, and the job's report into a verdict
 * and a document. The command line and the service add only their own input and output.
 *
 * @param <A> the report, which is also what {@code --json} prints
 */
public interface Tool<A> {
    /** That of the command, and the {@code kind} of the service's job. */
    String name();

    /** One sentence, for the help. */
    String description();

    List<ToolOption> options();

    /** The report's key whose items are the service's {@code results}; null if those are the units' own. */
    @Nullable
    String resultsKey();

    /** Checks the whole request, so that bad input is refused before any run. */
    Job<?, A> job(ToolRequest request);

    Verdict judge(A report);

    /** Fills in what the report says. Further runs, for plots, are made only if the request wants a page. */
    void describe(A report, ToolRequest request, ParallelRuns runs, Document document);

    default Document blankDocument(A report, ToolRequest request) {
        return request.scenario().document(name());
    }

    /** A page also tells of the verdict's errors, which a terminal gets on standard error. */
    default Document document(A report, ToolRequest request, ParallelRuns runs) {
        Document document = blankDocument(report, request);
        Blocks errors = document.conclusion().onPage();
        judge(report).errors().forEach(error -> errors.text(error, Block.Tone.BAD));
        describe(report, request, runs, document);
        return document;
    }
}
