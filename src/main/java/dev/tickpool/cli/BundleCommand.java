package dev.tickpool.cli;

import static java.util.Objects.requireNonNull;

import dev.tickpool.scenario.Scenario;
import dev.tickpool.scenario.module.FilePaths;
import dev.tickpool.scenario.module.SourceMap;
import dev.tickpool.tool.kit.ScenarioInput;
import dev.tickpool.tool.test.TestBundle;
import java.nio.file.Path;
import java.util.Map;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** {@code tickpool bundle}. */
@Command(name = "bundle", description = "Prints a scenario and its scripts as one JSON body for POST /v1/worlds.")
final class BundleCommand implements Callable<Integer> {
    @Mixin
    private ScenarioOptions options;

    @Option(
            names = "--tests",
            description = "Adds the test files of the scenario's folder, for a job of the kind test.")
    private boolean tests;

    @Mixin
    private Terminal terminal;

    @Override
    public Integer call() {
        Scenario scenario =
                tests ? withTests(options.forService()) : options.forService().checked();
        terminal.print(scenario.bundle());
        Map<String, String> files = scenario.world().files();
        files.forEach((path, text) -> tellOfSources(path, text, files));
        return ExitStatus.FINE;
    }

    /** The test files are loaded, since only then is it known which further scenarios they name. */
    private Scenario withTests(ScenarioInput scenario) {
        Path file = terminal.file(options.file()).normalize();
        try (var runs = terminal.runs(Runtime.getRuntime().availableProcessors())) {
            return TestBundle.of(scenario, requireNonNull(file.getParent()), runs);
        }
    }

    /** Whoever gets the bundle can read these, although no script imports them. */
    private void tellOfSources(String path, String text, Map<String, String> files) {
        SourceMap map = FilePaths.isInPackage(path) ? null : SourceMap.of(path, text, files::get);
        if (map != null) {
            map.sources().forEach((source, content) -> {
                if (content != null || files.containsKey(source)) {
                    terminal.say("note: the bundle holds " + source + ", for the source map of " + path
                            + "; drop that file's sourceMappingURL comment to leave it out");
                }
            });
        }
    }
}
