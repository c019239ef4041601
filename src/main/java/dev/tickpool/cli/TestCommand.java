package dev.tickpool.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.tickpool.play.Rerun;
import dev.tickpool.scenario.Draft;
import dev.tickpool.scenario.SavePoller;
import dev.tickpool.text.InputError;
import dev.tickpool.tool.kit.ScenarioInput;
import dev.tickpool.tool.kit.ToolRequest;
import dev.tickpool.tool.test.FolderProject;
import dev.tickpool.tool.test.TestOptions;
import dev.tickpool.tool.test.TestProject;
import dev.tickpool.tool.test.TestReport;
import dev.tickpool.tool.test.TestSuite;
import dev.tickpool.tool.test.TestTool;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** {@code tickpool test}, which searches folders where the other tools read one scenario. */
final class TestCommand extends ToolCommand<TestReport> {
    private static final String LCOV = "coverage/lcov.info";

    @Parameters(paramLabel = "PATH", description = "Test files, and folders to search. By default, this folder.")
    private List<Path> paths = new ArrayList<>();

    @Option(
            names = "--set",
            paramLabel = "KEY=VALUE",
            description = "Overrides a key of each scenario, before a test's own set. May be repeated.")
    private List<String> sets = new ArrayList<>();

    @Option(names = "--watch", description = "Runs again each time that a test, a script or a scenario is saved.")
    private boolean watch;

    @Option(
            names = "--coverage",
            arity = "0..1",
            fallbackValue = LCOV,
            paramLabel = "FILE",
            description = "Writes which lines ran, as lcov, to this file or " + LCOV + ".")
    private @Nullable Path coverage;

    @Mixin
    private JUnitOption junit;

    TestCommand(TestTool tool) {
        super(tool);
    }

    @Override
    public Integer call() throws IOException {
        if (coverage != null
                && (Files.isDirectory(terminal.file(coverage)) || TestProject.isTestFile(coverage.toString()))) {
            // In `test --coverage enemies/`, the folder is what is to be tested.
            paths = Stream.concat(paths.stream(), Stream.of(coverage)).toList();
            coverage = Path.of(LCOV);
        }
        // Each test finds a scenario for itself.
        ToolRequest request = request(new ScenarioInput(Draft.ofBundle(Map.of()), Rerun.of("", "")), null);
        TestOptions options = TestOptions.of(request).withCoverage(coverage != null);
        TestSuite suite = suite(options);
        return watch ? watch(suite, options, request) : play(suite, request);
    }

    private TestSuite suite(TestOptions options) {
        Caller caller = terminal.caller();
        List<Path> searched = paths.isEmpty() ? List.of(Path.of(".")) : paths;
        return new TestSuite(new FolderProject(caller.folder(), searched, sets, caller.launcher()), options);
    }

    private int play(TestSuite suite, ToolRequest request) throws IOException {
        checkOutputs(suite);
        TestReport report = answer(suite, request);
        // Only now is it known which further scenarios the tests name.
        checkOutputs(suite);
        if (junit.wanted()) {
            junit.write(report.asJUnit());
        }
        if (coverage != null && report.coverage() != null) {
            byte[] lcov = report.coverage().lcov().getBytes(UTF_8);
            OutputFile.write(coverage, terminal.caller(), out -> out.write(lcov));
            terminal.say("The coverage is in " + coverage + ".");
        }
        return conclude(report, request);
    }

    private void checkOutputs(TestSuite suite) throws IOException {
        List<Path> inputs = suite.filesRead().stream().map(Path::of).toList();
        page.check(() -> inputs);
        junit.check(Stream.concat(inputs.stream(), Stream.ofNullable(coverage)).toList());
        if (coverage != null) {
            if (coverage.equals(Path.of(LCOV))) {
                Files.createDirectories(terminal.file(coverage).resolveSibling(""));
            }
            OutputFile.check("--coverage", coverage, inputs, terminal.caller());
        }
    }

    /** Ends only with Ctrl-C, or once nobody reads the output. */
    private int watch(TestSuite first, TestOptions options, ToolRequest request) throws IOException {
        TestSuite suite = first;
        while (true) {
            try {
                play(suite, request);
            } catch (InputError | UncheckedIOException error) {
                Failures.say(terminal.err(), String.valueOf(error.getMessage()));
            }
            if (terminal.caller().readerLeft().getAsBoolean()) {
                return ExitStatus.FINE;
            }
            terminal.say("Waiting for a save. Ctrl-C ends this.");
            try {
                suite = nextSave(suite, options);
            } catch (InterruptedException _) {
                Thread.currentThread().interrupt();
                return ExitStatus.BAD_INPUT;
            }
            terminal.say("");
        }
    }

    private TestSuite nextSave(TestSuite played, TestOptions options) throws InterruptedException {
        Supplier<TestSuite> reading = () -> {
            try {
                return suite(options);
            } catch (InputError | UncheckedIOException _) {
                // An editor that saves by renaming takes the file away for a moment.
                return played;
            }
        };
        return new SavePoller<>(reading, played::contents, played).next();
    }
}
