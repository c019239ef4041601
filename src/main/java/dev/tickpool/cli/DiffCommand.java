package dev.tickpool.cli;

import dev.tickpool.job.Job;
import dev.tickpool.tool.diff.DiffReport;
import dev.tickpool.tool.diff.DiffTool;
import dev.tickpool.tool.kit.ScenarioInput;
import dev.tickpool.tool.kit.ToolRequest;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Parameters;

/** {@code tickpool diff}, whose old side may be a git revision. */
final class DiffCommand extends ToolCommand<DiffReport> {
    @Parameters(index = "0", paramLabel = "OLD", description = "A scenario, or a git revision of NEW, such as HEAD~1.")
    private String old;

    @Parameters(
            index = "1",
            arity = "0..1",
            paramLabel = "NEW",
            description = "A scenario. Without it, OLD is compared with itself as --set changes it.")
    private @Nullable Path now;

    DiffCommand(DiffTool tool) {
        super(tool);
    }

    @Override
    public Integer call() {
        Path file = now == null ? Path.of(old) : now;
        ScenarioInput after = load(file);
        ScenarioInput before =
                now == null ? null : isFile(old) ? load(Path.of(old)) : Revision.load(old, file, terminal);
        ToolRequest request = request(after, before == null ? null : ScenarioOptions.withoutBeans(before));
        Job<?, DiffReport> job = tool.job(request);
        page.check(() -> Stream.concat(
                        ScenarioOptions.files(file, after).stream(),
                        before != null && before.rerun().isFile()
                                ? ScenarioOptions.files(Path.of(old), before).stream()
                                : Stream.of())
                .toList());
        return conclude(answer(job, request), request);
    }

    private ScenarioInput load(Path file) {
        return ScenarioOptions.withoutBeans(ScenarioOptions.load(file, terminal.caller()));
    }

    /** A file comes before a revision, but a branch may well be named as a folder is. */
    private boolean isFile(String name) {
        try {
            Path file = terminal.file(Path.of(name));
            return Files.exists(file) && !Files.isDirectory(file);
        } catch (InvalidPathException _) {
            // Windows has no file with a name such as HEAD^{/fix}.
            return false;
        }
    }
}
