package dev.tickpool.cli;

import dev.tickpool.scenario.Scenario;
import dev.tickpool.scenario.module.FilePaths;
import dev.tickpool.scenario.module.SourceMap;
import java.util.Map;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;

/** {@code tickpool bundle}. */
@Command(name = "bundle", description = "Prints a scenario and its scripts as one JSON body for POST /v1/worlds.")
final class BundleCommand implements Callable<Integer> {
    @Mixin
    private ScenarioOptions options;

    @Mixin
    private Terminal terminal;

    @Override
    public Integer call() {
        Scenario scenario = options.forService().checked();
        terminal.print(scenario.bundle());
        Map<String, String> files = scenario.world().files();
        files.forEach((path, text) -> tellOfSources(path, text, files));
        return ExitStatus.FINE;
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
