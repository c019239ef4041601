package dev.tickpool.tool.test;

import dev.tickpool.scenario.Scenario;
import dev.tickpool.scenario.module.FilePaths;
import dev.tickpool.text.Json;
import dev.tickpool.tool.kit.ScenarioInput;
import java.util.List;

/**
 * The scenario in which a file's tests play.
 *
 * @param testFile from the scenario's folder
 * @param folder that folder as a report shows it: empty, or with a closing slash
 * @param isEmpty whether there is no scenario, so that the world has no types
 */
public record Stage(ScenarioInput scenario, String testFile, String folder, boolean isEmpty) {
    Stage with(List<String> sets) {
        return new Stage(scenario.with(sets), testFile, folder, isEmpty);
    }

    /** The scenario as it plays the test of that name. */
    ScenarioInput playing(String name) {
        return scenario.with(List.of("test={file: " + Json.text(testFile) + ", name: " + Json.text(name) + "}"));
    }

    /** Checked, with the test file and its imports, and no test chosen yet. */
    public Scenario loaded() {
        return playing("").checked();
    }

    /** A script's path from where the user stands. The label of one that is written in the scenario stays. */
    String shown(String script) {
        return FilePaths.isModule(script)
                ? (folder.startsWith("/") ? "/" : "") + FilePaths.normalise(folder + script)
                : script;
    }
}
