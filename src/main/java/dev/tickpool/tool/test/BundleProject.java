package dev.tickpool.tool.test;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.tickpool.play.Rerun;
import dev.tickpool.scenario.Draft;
import dev.tickpool.scenario.FileSource;
import dev.tickpool.scenario.module.FilePaths;
import dev.tickpool.text.DocumentLimits;
import dev.tickpool.text.InputError;
import dev.tickpool.text.Node;
import dev.tickpool.tool.kit.ScenarioInput;
import java.nio.file.Path;
import java.util.List;
import java.util.SortedMap;
import java.util.TreeMap;
import org.apache.commons.io.FilenameUtils;
import org.jspecify.annotations.Nullable;

/** The tests among the {@code files} of a job's scenario. Any other scenario that a test names is among those too. */
final class BundleProject implements TestProject {
    private final ScenarioInput scenario;
    private final SortedMap<String, String> texts = new TreeMap<>();

    BundleProject(ScenarioInput scenario) {
        this.scenario = scenario;
        Node files = scenario.draft().document().get("files");
        scenario.checked();
        files.entries().forEach((path, text) -> texts.put(FilePaths.normalise(path), text.text()));
        if (files().isEmpty()) {
            throw files.error("no file's name ends in .test.js or .test.ts; `tickpool bundle --tests` adds them");
        }
    }

    @Override
    public List<String> files() {
        return texts.keySet().stream()
                .filter(path -> TestProject.isTestFile(path) && !FilePaths.isInPackage(path))
                .toList();
    }

    @Override
    public Stage stage(String file, @Nullable String named) {
        String path = named == null ? "scenario.yaml" : FilePaths.beside(file, named);
        String text = named == null ? null : texts.get(path);
        if (text == null && path.equals("scenario.yaml")) {
            return new Stage(scenario, file, "", false);
        }
        if (text == null) {
            throw new InputError("the scenario '" + path + "' is not in the body's 'files'");
        }
        String folder = path.substring(0, path.lastIndexOf('/') + 1);
        Draft draft = Draft.load(path, text.getBytes(UTF_8), new Below(folder), Path.of(path), DocumentLimits.DEFAULT);
        String test = FilenameUtils.separatorsToUnix(
                Path.of(folder).relativize(Path.of(file)).toString());
        return new Stage(new ScenarioInput(draft, Rerun.of("tickpool", path)), test, folder, false);
    }

    @Override
    public List<String> command(String file) {
        return List.of("tickpool", "test", Rerun.of("tickpool", file).file());
    }

    /** The body's files, as a scenario in that folder sees them. */
    private final class Below implements FileSource {
        private final String folder;

        Below(String folder) {
            this.folder = folder;
        }

        @Override
        public byte @Nullable [] bytes(String path) {
            String text = texts.get(FilePaths.beside(folder, path));
            return text == null ? null : text.getBytes(UTF_8);
        }

        @Override
        public @Nullable String link(String path) {
            return null;
        }
    }
}
