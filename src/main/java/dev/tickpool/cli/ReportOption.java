package dev.tickpool.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.tickpool.report.Block;
import dev.tickpool.report.Document;
import dev.tickpool.report.HtmlPage;
import dev.tickpool.report.TerminalText;
import dev.tickpool.text.ShellWords;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Spec;

/** A mixin for the commands that can also write their document as a page. */
final class ReportOption implements Failures.Listener {
    @Option(names = "--report", paramLabel = "FILE", description = "Also writes one HTML page with tables and plots.")
    private @Nullable Path file;

    @Spec(Spec.Target.MIXEE)
    private CommandSpec command;

    private boolean checked;
    private boolean written;

    boolean wanted() {
        return file != null;
    }

    /** Refuses, before any run, a file that cannot be written, or that is an input or another output of the command. */
    void check(Supplier<List<Path>> inputs) {
        if (file == null) {
            return;
        }
        var taken = new ArrayList<>(inputs.get());
        for (var option : command.options()) {
            if (!option.longestName().equals("--report") && option.getValue() instanceof Path other) {
                taken.add(other);
            }
        }
        OutputFile.check("--report", file, taken, Commands.callerOf(command));
        checked = true;
    }

    void write(Document document) {
        if (file != null) {
            written = true;
            byte[] html = HtmlPage.of(document).html().getBytes(UTF_8);
            OutputFile.write(file, Commands.callerOf(command), out -> out.write(html));
            command.commandLine().getErr().println("The report is in " + TerminalText.plain(file.toString()) + ".");
        }
    }

    /**
     * The last run's page would go on saying that all was met. A scenario that cannot be read does not tell which files
     * are its own, so a file that has not been checked is replaced only if it is such a page.
     */
    @Override
    public void failed(String message) {
        if (file != null
                && !written
                && (checked || OutputFile.startsWith(file, HtmlPage.START, Commands.callerOf(command)))) {
            List<String> typed = command.commandLine().getParseResult().originalArgs();
            var document = new Document(command.name(), "It failed", List.of());
            document.conclusion().text(message, Block.Tone.BAD).command("", "tickpool " + ShellWords.join(typed));
            write(document);
        }
    }
}
