package dev.tickpool.tool.test;

import dev.tickpool.job.ParallelRuns;
import dev.tickpool.report.Block;
import dev.tickpool.report.Blocks;
import dev.tickpool.report.Document;
import dev.tickpool.text.Words;
import dev.tickpool.tool.kit.Tool;
import dev.tickpool.tool.kit.ToolOption;
import dev.tickpool.tool.kit.ToolRequest;
import dev.tickpool.tool.kit.Verdict;
import java.util.List;

/** {@code tickpool test}. */
public final class TestTool implements Tool<TestReport> {
    @Override
    public String name() {
        return "test";
    }

    @Override
    public String description() {
        return "Plays the tests in *.test.js and *.test.ts, each in a fresh world.";
    }

    @Override
    public List<ToolOption> options() {
        return List.of(
                ToolOption.of("grep", "TEXT", "Only the tests whose names have this text or regular expression."),
                ToolOption.of("seeds", "SEEDS", "As in 7 or 1..20, in place of each test's own.")
                        .spelled("--seeds", "--seed"),
                ToolOption.of("coverage", "", "").spelled());
    }

    @Override
    public String resultsKey() {
        return "tests";
    }

    /** The command line has folders in place of one scenario, and makes its own {@link TestSuite}. */
    @Override
    public TestSuite job(ToolRequest request) {
        return new TestSuite(new BundleProject(request.scenario()), TestOptions.of(request));
    }

    @Override
    public Verdict judge(TestReport report) {
        return report.errors().isEmpty()
                ? Verdict.passedIf(report.failed() == 0)
                : new Verdict(Verdict.Status.INCOMPLETE, report.errors(), null);
    }

    @Override
    public void describe(TestReport report, ToolRequest request, ParallelRuns runs, Document document) {
        Blocks body = document.body();
        String file = null;
        for (TestResult test : report.tests()) {
            if (!test.file().equals(file)) {
                file = test.file();
                body.heading(file);
            }
            String name = test.name() + (test.seeds() > 1 ? " (" + test.seeds() + " seeds)" : "");
            body.add(
                    switch (test.status()) {
                        case PASSED -> new Block.Paragraph("  ok    " + name, Block.Tone.GOOD);
                        case FAILED -> new Block.Paragraph("  FAIL  " + name, Block.Tone.BAD);
                        case SKIPPED -> new Block.Paragraph("  skip  " + name, Block.Tone.QUIET);
                    });
        }
        if (report.coverage() != null) {
            body.section("Coverage").add(report.coverage().table());
        }
        for (TestResult test : report.tests()) {
            if (test.status() == TestResult.Status.FAILED) {
                body.gap()
                        .add(new Block.Entry(
                                "FAIL " + test.file() + ": " + test.name(),
                                Block.Tone.BAD,
                                test.details().all()));
            }
        }
        if (!report.tests().isEmpty()) {
            boolean good = report.failed() == 0 && report.errors().isEmpty();
            document.conclusion().text(tally(report), good ? Block.Tone.GOOD : Block.Tone.BAD);
        }
    }

    private static String tally(TestReport report) {
        return (report.failed() == 0 ? "" : report.failed() + " failed, ")
                + report.passed() + " passed"
                + (report.skipped() == 0 ? "" : ", " + report.skipped() + " skipped")
                + (report.errors().isEmpty()
                        ? ""
                        : ", " + Words.count(report.errors().size(), "error"))
                + ".";
    }
}
