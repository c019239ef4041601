package dev.tickpool.cli;

import dev.tickpool.job.Job;
import dev.tickpool.job.ParallelRuns;
import dev.tickpool.report.Document;
import dev.tickpool.text.InputError;
import dev.tickpool.text.Node;
import dev.tickpool.tool.kit.ScenarioInput;
import dev.tickpool.tool.kit.Tool;
import dev.tickpool.tool.kit.ToolOption;
import dev.tickpool.tool.kit.ToolRequest;
import dev.tickpool.tool.kit.Verdict;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Model.OptionSpec;
import picocli.CommandLine.Option;

/** A tool as a command: its options go into a request, and its report onto the terminal and into {@code --report}. */
abstract class ToolCommand<A> implements Callable<Integer> {
    private static final int MOST_THREADS = 1024;

    @Option(names = "--json", description = "Prints the report as JSON.")
    boolean json;

    @Option(names = "--threads", paramLabel = "N", description = "How many runs at once. By default, one a core.")
    private int threads = Runtime.getRuntime().availableProcessors();

    @Mixin
    ReportOption page;

    @Mixin
    Terminal terminal;

    final Tool<A> tool;
    private final Map<String, OptionSpec> toolOptions = new LinkedHashMap<>();

    ToolCommand(Tool<A> tool) {
        this.tool = tool;
    }

    /** The annotated options, and the tool's own. */
    CommandSpec spec() {
        var spec = CommandSpec.forAnnotatedObject(this).name(tool.name());
        spec.usageMessage().description(tool.description());
        for (ToolOption option : tool.options()) {
            if (!option.flags().isEmpty()) {
                var builder = OptionSpec.builder(option.flags().toArray(String[]::new))
                        .paramLabel(option.label())
                        .description(option.help().replace("%", "%%"))
                        .type(option.repeats() ? List.class : String.class)
                        .auxiliaryTypes(String.class);
                OptionSpec built =
                        (option.bare() == null ? builder : builder.arity("0..1").fallbackValue(option.bare())).build();
                toolOptions.put(option.key(), built);
                spec.addOption(built);
            }
        }
        return spec;
    }

    /** What was typed for the tool's own options, by their keys. */
    Node options() {
        var typed = new LinkedHashMap<String, @Nullable Object>();
        toolOptions.forEach((key, option) -> typed.put(key, option.getValue()));
        typed.values().removeIf(Objects::isNull);
        return Node.of(typed);
    }

    ToolRequest request(ScenarioInput scenario, @Nullable ScenarioInput old) {
        return new ToolRequest(scenario, old, options(), ToolRequest.Origin.COMMAND_LINE, page.wanted());
    }

    ParallelRuns runs() {
        if (threads < 1 || threads > MOST_THREADS) {
            throw new InputError("--threads must be from 1 to " + MOST_THREADS + ", but is " + threads);
        }
        terminal.noticeIfInterpreted(terminal.runners());
        return terminal.runs(threads);
    }

    /** Plays the job, prints its report and writes its page. */
    A answer(Job<?, A> job, ToolRequest request) {
        try (var runs = runs()) {
            A report = runs.answer(job);
            Document document = tool.document(report, request, runs);
            if (tool.judge(report).status() != Verdict.Status.NO_ANSWER) {
                terminal.print(json ? report : document);
            }
            page.write(document);
            return report;
        }
    }

    /** Tells of the report's errors, and gives the exit status. */
    int conclude(A report, ToolRequest request) {
        Verdict verdict = tool.judge(report);
        verdict.errors().forEach(error -> Failures.say(terminal.err(), error));
        if (verdict.failedSeed() != null) {
            terminal.say("One run, with the pools as configured: "
                    + request.scenario().rerun().run(verdict.failedSeed(), List.of()));
        }
        return ExitStatus.of(verdict);
    }
}
