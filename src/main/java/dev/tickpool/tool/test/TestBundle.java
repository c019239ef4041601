package dev.tickpool.tool.test;

import dev.tickpool.job.ParallelRuns;
import dev.tickpool.scenario.Draft;
import dev.tickpool.scenario.Scenario;
import dev.tickpool.scenario.module.FilePaths;
import dev.tickpool.text.InputError;
import dev.tickpool.text.Json;
import dev.tickpool.tool.kit.ScenarioInput;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Packs a scenario with the tests of its folder, as {@link BundleProject} unpacks it. */
public final class TestBundle {
    private TestBundle() {}

    /** A folder below that has a scenario of its own keeps its tests. */
    public static Scenario of(ScenarioInput scenario, Path folder, ParallelRuns runs) {
        var all = new FolderProject(folder, List.of(folder), List.of(), "");
        List<Path> own = all.files().stream()
                .filter(file -> {
                    Path nearest = all.nearestScenario(file);
                    return nearest == null || folder.startsWith(nearest.getParent());
                })
                .map(Path::of)
                .toList();
        var project = new FolderProject(folder, own, scenario.rerun().sets(), "");
        var suite = new TestSuite(project, new TestOptions("", null, false));
        TestSuite.Plan plan = suite.plan(runs.results(suite));
        if (!plan.errors().isEmpty()) {
            throw new InputError(plan.errors().getFirst());
        }

        var files = new HashMap<>(scenario.checked().world().files());
        project.files()
                .forEach(file -> files.putAll(
                        new Stage(scenario, file, "", false).loaded().world().files()));
        var named = new HashMap<String, Draft>();
        for (PlannedTest test : plan.tests()) {
            String path = test.declared().scenario();
            // With the files that the test's own `set` names.
            Map<String, String> needed =
                    test.setup() == null ? Map.of() : test.setup().world().files();
            if (path == null) {
                needed.forEach(files::putIfAbsent);
            } else if (test.setup() != null) {
                String key = FilePaths.beside(test.file(), path);
                Draft flat = named.computeIfAbsent(
                        key,
                        _ -> project.stage(test.file(), path)
                                .scenario()
                                .checked()
                                .draft());
                named.put(key, flat.withFiles(needed));
            }
        }
        named.forEach((path, flat) -> files.put(path, Json.text(flat.check().bundle())));
        return scenario.checked().draft().withFiles(files).check();
    }
}
