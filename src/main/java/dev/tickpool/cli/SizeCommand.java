package dev.tickpool.cli;

import dev.tickpool.job.Seeds;
import dev.tickpool.job.size.Share;
import dev.tickpool.job.size.SizeReport;
import dev.tickpool.job.size.Sizing;
import dev.tickpool.job.trace.TraceSizing;
import dev.tickpool.text.InputError;
import dev.tickpool.text.Place;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.concurrent.Callable;
import org.apache.commons.io.FilenameUtils;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

/** {@code tickpool size}. */
@Command(
        name = "size",
        description = "Finds, for each pool, the least size that loses nothing, in a scenario or in traces of a game.")
final class SizeCommand implements Callable<Integer> {
    private static final List<String> FOR_SCENARIOS = List.of("--seeds", "--set", "--ticks", "--write", "--check");

    @Mixin
    private ScenarioOptions options;

    @Parameters(
            index = "1..*",
            paramLabel = "TRACE",
            description = "FILE may also be a trace, in CSV or JSON Lines, and these are more of them.")
    private List<Path> moreTraces = new ArrayList<>();

    @Option(names = "--seeds", paramLabel = "SEEDS", description = "As in 1..100 (the default) or 3,7,20..29.")
    private String seeds = Seeds.DEFAULT;

    @Option(
            names = "--accept",
            paramLabel = "SHARE",
            description = "Gives the least size within this loss, as in 0.1%%.")
    private @Nullable String accept;

    @Option(names = "--json", description = "Prints the report as JSON.")
    private boolean json;

    @Mixin
    private SizeOutput output;

    @Mixin
    private JobOptions jobs;

    @Mixin
    private Terminal terminal;

    @Mixin
    private ReportOption html;

    @Spec
    private CommandSpec command;

    @Override
    public Integer call() throws IOException {
        Double loss = accept == null ? null : Share.parse("--accept", accept).doubleValue();
        if (loss != null && loss > 1) {
            throw new InputError("--accept is at most 100%, but is " + accept);
        }
        if (isTrace(options.file())) {
            return sizeTraces(loss);
        }
        if (!moreTraces.isEmpty()) {
            throw new InputError(
                    "'" + moreTraces.getFirst() + "' is one argument too many: size takes one scenario, or traces");
        }
        return sizeScenario(loss);
    }

    private int sizeScenario(@Nullable Double loss) throws IOException {
        var scenario = options.draft().check();
        html.check(options);
        output.check(ReportOption.inputsOf(options), terminal);
        var report = jobs.answer(new Sizing(scenario.world(), scenario.ticks(), Seeds.parse(seeds), loss), terminal);
        if (!report.seeds().isEmpty()) {
            print(report);
        }
        html.write(options, page -> jobs.onCrew(terminal, crew -> new SizePage(report).addTo(page, scenario, crew)));
        int status = report.seeds().isEmpty() ? ExitStatus.FINE : deliver(report);
        return report.errors().isEmpty() ? status : SeedErrors.report(report.errors(), options, terminal);
    }

    private int sizeTraces(@Nullable Double loss) throws IOException {
        for (String option : FOR_SCENARIOS) {
            if (command.commandLine().getParseResult().hasMatchedOption(option)) {
                throw new InputError(option + " needs a scenario, and " + options.file() + " is a trace");
            }
        }
        var files = new ArrayList<>(moreTraces);
        files.addFirst(options.file());
        html.check(files);
        output.check(files, terminal);
        var sizing = new TraceSizing();
        for (Path file : files) {
            if (Files.isDirectory(terminal.file(file))) {
                throw new InputError("this is a folder; name the traces in it", "", Place.in(file.toString()));
            }
            try (var bytes = Files.newInputStream(terminal.file(file))) {
                sizing.add(bytes, file.toString());
            }
        }
        SizeReport report = sizing.report(loss);
        print(report);
        String title =
                options.file().getFileName() + (moreTraces.isEmpty() ? "" : " and " + moreTraces.size() + " more");
        html.write(title, new SizePage(report)::addTo);
        return deliver(report);
    }

    /** By its name, or else by how it starts. */
    private boolean isTrace(Path typed) throws IOException {
        String extension = FilenameUtils.getExtension(typed.toString()).toLowerCase(Locale.ROOT);
        if (List.of("csv", "tsv", "jsonl", "ndjson").contains(extension)) {
            return true;
        }
        if (List.of("yaml", "yml", "xml").contains(extension) || !Files.isRegularFile(terminal.file(typed))) {
            return false;
        }
        try (var bytes = Files.newInputStream(terminal.file(typed))) {
            return TraceSizing.recognises(bytes);
        }
    }

    private void print(SizeReport report) {
        if (json) {
            terminal.json(report);
        } else {
            new SizeText(report).print(terminal.out(), new ViewerHint(options).withUnlimitedPools());
        }
    }

    private int deliver(SizeReport report) throws IOException {
        return output.deliver(report, options.file(), terminal) ? ExitStatus.FINE : ExitStatus.FAILED;
    }
}
