package dev.tickpool.tool.test;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import dev.tickpool.play.Rerun;
import dev.tickpool.scenario.Draft;
import dev.tickpool.scenario.FileSource;
import dev.tickpool.text.DocumentLimits;
import dev.tickpool.text.InputError;
import dev.tickpool.text.Place;
import dev.tickpool.tool.kit.ScenarioInput;
import java.io.IOException;
import java.nio.file.FileVisitResult;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.SimpleFileVisitor;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.SortedSet;
import java.util.TreeSet;
import org.apache.commons.io.FilenameUtils;
import org.apache.commons.io.function.Uncheck;
import org.jspecify.annotations.Nullable;

/** The test files below some folders. It reads each file once, so an edit during a run changes nothing. */
public final class FolderProject implements TestProject {
    private static final List<String> DEFAULT_SCENARIOS = List.of("scenario.yaml", "scenario.yml");

    private final Path workingFolder;
    private final String launcher;
    private final List<String> sets;
    private final SortedSet<String> files = new TreeSet<>();
    private final Map<Path, ScenarioInput> scenarios = new HashMap<>();

    /**
     * @param paths folders to search and test files, from the working folder
     * @param sets applied to every scenario, before a test's own
     */
    public FolderProject(Path workingFolder, List<Path> paths, List<String> sets, String launcher) {
        this.workingFolder = workingFolder.toAbsolutePath().normalize();
        this.launcher = launcher;
        this.sets = sets;
        paths.forEach(this::add);
    }

    private void add(Path typed) {
        Path path = workingFolder.resolve(typed).normalize();
        Place place = Place.in(typed.toString());
        if (Files.isDirectory(path)) {
            Uncheck.run(() -> search(path));
        } else if (!Files.exists(path)) {
            throw new InputError("there is no such file or folder", "", place);
        } else if (TestProject.isTestFile(path.toString())) {
            files.add(shown(path));
        } else {
            throw new InputError("a test file's name ends in .test.js or .test.ts; name one, or a folder", "", place);
        }
    }

    private void search(Path folder) throws IOException {
        // With the dot, a folder that was named is entered even if it is a link.
        Files.walkFileTree(folder.resolve("."), new SimpleFileVisitor<>() {
            @Override
            public FileVisitResult preVisitDirectory(Path below, BasicFileAttributes attributes) {
                boolean isOurs = !String.valueOf(below.getFileName()).matches("node_modules|\\..+");
                return isOurs ? FileVisitResult.CONTINUE : FileVisitResult.SKIP_SUBTREE;
            }

            @Override
            public FileVisitResult visitFile(Path file, BasicFileAttributes attributes) {
                // Editors and macOS leave hidden copies, such as .#guard.test.js and ._guard.test.js.
                String name = String.valueOf(file.getFileName());
                if (TestProject.isTestFile(name) && !name.startsWith(".")) {
                    files.add(shown(file.normalize()));
                }
                return FileVisitResult.CONTINUE;
            }
        });
    }

    @Override
    public List<String> files() {
        return List.copyOf(files);
    }

    /** Null if there is none at or above that test file. */
    @Nullable
    Path nearestScenario(String file) {
        for (Path folder = workingFolder.resolve(file).getParent(); folder != null; folder = folder.getParent()) {
            for (String name : DEFAULT_SCENARIOS) {
                if (Files.isRegularFile(folder.resolve(name))) {
                    return folder.resolve(name);
                }
            }
        }
        return null;
    }

    @Override
    public Stage stage(String file, @Nullable String scenario) {
        Path test = workingFolder.resolve(file);
        Path found = scenario == null
                ? nearestScenario(file)
                : test.resolveSibling(FilenameUtils.separatorsToUnix(scenario)).normalize();
        Path beside = found == null ? test : found;
        Path folder = requireNonNull(beside.getParent());
        return new Stage(
                scenarios.computeIfAbsent(beside, _ -> load(beside, found == null)),
                FilenameUtils.separatorsToUnix(folder.relativize(test).toString()),
                folder.equals(workingFolder) ? "" : shown(folder) + "/",
                found == null);
    }

    private ScenarioInput load(Path file, boolean empty) {
        Path typed = Path.of(shown(file));
        DocumentLimits limits = DocumentLimits.DEFAULT;
        Draft draft = empty
                ? Draft.load(
                        typed.toString(), "{}".getBytes(UTF_8), FileSource.beside(file, typed, limits), typed, limits)
                : Draft.load(workingFolder, typed, limits);
        return new ScenarioInput(draft, Rerun.of(launcher, typed.toString())).with(sets);
    }

    @Override
    public List<String> command(String file) {
        var words = new ArrayList<>(
                List.of(launcher, "test", Rerun.of(launcher, file).file()));
        sets.forEach(assignment -> words.addAll(List.of("--set", assignment)));
        return words;
    }

    private String shown(Path path) {
        return FilenameUtils.separatorsToUnix(
                (path.startsWith(workingFolder) ? workingFolder.relativize(path) : path).toString());
    }
}
