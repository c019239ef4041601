package dev.tickpool.tool.test;

import dev.tickpool.scenario.Scenario;
import dev.tickpool.scenario.module.FilePaths;
import dev.tickpool.script.DeclaredTest;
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

    /** The scenario as it plays that test, whose options it must have been given. */
    ScenarioInput playing(DeclaredTest test) {
        boolean hasOptions = test.scenario() != null || !test.sets().isEmpty();
        return playing(test.name(), hasOptions ? ", optionsApplied: true" : "");
    }

    private ScenarioInput playing(String name, String more) {
        return scenario.with(List.of("test={file: " + Json.text(testFile) + ", name: " + Json.text(name) + more + "}"));
    }

    /** Checked, with the test file and its imports, and no test chosen yet. */
    Scenario loaded() {
        return playing("", "").checked();
    }

    /** A script's path from where the user stands. The label of one that is written in the scenario stays. */
    String shown(String script) {
        return FilePaths.isModule(script)
                ? (folder.startsWith("/") ? "/" : "") + FilePaths.normalise(folder + script)
                : script;
    }
}
