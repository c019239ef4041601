package dev.tickpool.cli;

import dev.tickpool.job.Job;
import dev.tickpool.report.Document;
import dev.tickpool.text.InputError;
import dev.tickpool.text.Node;
import dev.tickpool.text.Place;
import dev.tickpool.tool.kit.ToolRequest;
import dev.tickpool.tool.size.SizeDocument;
import dev.tickpool.tool.size.SizeOptions;
import dev.tickpool.tool.size.SizeReport;
import dev.tickpool.tool.size.SizeTool;
import dev.tickpool.tool.size.trace.TraceSizing;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import org.apache.commons.io.FilenameUtils;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Parameters;

/** {@code tickpool size}, which also reads traces, and writes sizes out. */
final class SizeCommand extends ScenarioCommand<SizeReport> {
    private static final List<String> FOR_SCENARIOS = List.of("--seeds", "--set", "--ticks", "--write", "--check");

    @Parameters(
            index = "1..*",
            paramLabel = "TRACE",
            description = "FILE may also be a trace, in CSV or JSON Lines, and these are more of them.")
    private List<Path> moreTraces = new ArrayList<>();

    @Mixin
    private SizeOutput output;

    SizeCommand(SizeTool tool) {
        super(tool);
    }

    @Override
    public Integer call() throws IOException {
        if (isTrace(scenario.file())) {
            return sizeTraces();
        }
        if (!moreTraces.isEmpty()) {
            throw new InputError(
                    "'" + moreTraces.getFirst() + "' is one argument too many: size takes one scenario, or traces");
        }
        ToolRequest request = request(scenario.input(), null);
        Job<?, SizeReport> job = tool.job(request);
        page.check(scenario::files);
        output.check(scenario.files(), terminal);
        SizeReport report = answer(job, request);
        boolean delivered =
                report.seeds().isEmpty() || output.deliver(report, scenario.file(), scenario.changes(), terminal);
        return Math.max(conclude(report, request), delivered ? ExitStatus.FINE : ExitStatus.FAILED);
    }

    private int sizeTraces() throws IOException {
        var options = SizeOptions.parse(key -> options().get(key).orNull(Node::text), key -> "--" + key);
        for (String option : FOR_SCENARIOS) {
            if (terminal.wasGiven(option)) {
                throw new InputError(option + " needs a scenario, and " + scenario.file() + " is a trace");
            }
        }
        var files = new ArrayList<>(moreTraces);
        files.addFirst(scenario.file());
        page.check(() -> files);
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
        SizeReport report = sizing.report(options);
        String title =
                scenario.file().getFileName() + (moreTraces.isEmpty() ? "" : " and " + moreTraces.size() + " more");
        var document = new Document(tool.name(), title, List.of());
        new SizeDocument(report, null).addTo(document);
        terminal.print(json ? report : document);
        page.write(document);
        return output.deliver(report, scenario.file(), List.of(), terminal) ? ExitStatus.FINE : ExitStatus.FAILED;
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
}
