package dev.tickpool.tool.audit;

import dev.tickpool.job.ParallelRuns;
import dev.tickpool.job.Seeds;
import dev.tickpool.play.Run;
import dev.tickpool.play.SourceLine;
import dev.tickpool.report.Block;
import dev.tickpool.report.Blocks;
import dev.tickpool.report.Document;
import dev.tickpool.text.Words;
import dev.tickpool.tool.kit.ScenarioInput;
import dev.tickpool.tool.kit.Tool;
import dev.tickpool.tool.kit.ToolOption;
import dev.tickpool.tool.kit.ToolRequest;
import dev.tickpool.tool.kit.Verdict;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** {@code tickpool audit}. */
public final class AuditTool implements Tool<AuditReport> {
    @Override
    public String name() {
        return "audit";
    }

    @Override
    public String description() {
        return "Finds leftovers from earlier lives of pooled actors, and uses of lives that are over.";
    }

    @Override
    public List<ToolOption> options() {
        return List.of(ToolOption.OWN_SEED);
    }

    @Override
    public String resultsKey() {
        return "findings";
    }

    @Override
    public Audit job(ToolRequest request) {
        Run run = request.scenario().run();
        return new Audit(run, Objects.requireNonNullElse(request.seeds(), Seeds.of(run.seed())));
    }

    /** Runs that failed before anything was found must not read as a clean audit. */
    @Override
    public Verdict judge(AuditReport report) {
        var status = report.findings().isEmpty() ? Verdict.Status.NO_ANSWER : Verdict.Status.INCOMPLETE;
        return report.errors().isEmpty()
                ? Verdict.passedIf(report.findings().isEmpty())
                : Verdict.ofFailedSeeds(report.errors(), status);
    }

    @Override
    public void describe(AuditReport report, ToolRequest request, ParallelRuns runs, Document document) {
        ScenarioInput scenario = request.scenario();
        for (Finding finding : report.findings()) {
            Blocks details = entry(finding.kind().title() + ": ", finding, Block.Tone.BAD, document);
            boolean isOneLine = finding.at() != null && finding.at().equals(finding.writtenAt());
            String use = isOneLine
                    ? "Used and written"
                    : finding.kind() == Finding.Kind.HIDDEN_STATE ? "The runs part" : "Used";
            quote(use, finding.at(), scenario, details);
            quote("Written", isOneLine ? null : finding.writtenAt(), scenario, details);
            quote("Ended", finding.endedAt(), scenario, details);
            details.add(viewer(finding, scenario))
                    .command(
                            "Stop there",
                            scenario.rerun().debugger(finding.seed(), finding.tick(), finding.at(), actorOf(finding)));
        }
        for (Finding note : report.notes()) {
            entry("Note on ", note, Block.Tone.PLAIN, document).onPage().add(viewer(note, scenario));
        }
        int count = report.findings().size();
        if (count > 0 || report.errors().isEmpty()) {
            document.conclusion()
                    .text(
                            count == 0 ? "No findings." : Words.count(count, "finding") + ".",
                            count == 0 ? Block.Tone.GOOD : Block.Tone.BAD);
        }
        if (!report.neverReused().isEmpty()) {
            document.conclusion()
                    .note("Never reused, so not put to the test: " + String.join(", ", report.neverReused()));
        }
    }

    private static Blocks entry(String lead, Finding finding, Block.Tone tone, Document document) {
        String subject = finding.type() + (finding.field() == null ? "" : "." + finding.field());
        String title = lead + subject + ", first in tick " + finding.tick() + " of seed " + finding.seed();
        return document.body().gap().entry(title, tone).text(finding.message());
    }

    private static void quote(String what, @Nullable SourceLine line, ScenarioInput scenario, Blocks details) {
        if (line != null) {
            details.note(what + " at " + line).add(scenario.excerpt(line, 0));
        }
    }

    private static Block.Command viewer(Finding finding, ScenarioInput scenario) {
        return scenario.viewer("See it", new Block.Moment(finding.seed(), finding.tick(), actorOf(finding), false));
    }

    private static @Nullable Long actorOf(Finding finding) {
        return finding.actor() == null ? null : finding.actor().id();
    }
}
