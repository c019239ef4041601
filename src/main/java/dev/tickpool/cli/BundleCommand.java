package dev.tickpool.cli;

import dev.tickpool.scenario.Scenario;
import dev.tickpool.scenario.module.FilePaths;
import dev.tickpool.scenario.module.SourceMap;
import dev.tickpool.tool.kit.ScenarioInput;
import dev.tickpool.tool.test.FolderProject;
import dev.tickpool.tool.test.Stage;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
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

    /** A folder below that has a scenario of its own keeps its tests. */
    private Scenario withTests(ScenarioInput scenario) {
        Path folder = terminal.file(options.file()).normalize().resolveSibling("");
        var project = new FolderProject(folder, List.of(folder), List.of(), "");
        var files = new HashMap<>(scenario.checked().world().files());
        for (String file : project.files()) {
            Path nearest = project.nearestScenario(file);
            if (nearest == null || folder.startsWith(nearest.getParent())) {
                files.putAll(
                        new Stage(scenario, file, "", false).loaded().world().files());
            }
        }
        return scenario.checked().draft().withFiles(files).check();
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
