package dev.tickpool.scenario;

import static dev.tickpool.scenario.Scenarios.errorOf;
import static java.nio.charset.StandardCharsets.UTF_16;
import static org.assertj.core.api.Assertions.assertThat;

import dev.tickpool.engine.spec.Bounds;
import dev.tickpool.engine.spec.Code;
import dev.tickpool.engine.spec.PoolSpec;
import dev.tickpool.engine.spec.SpawnSpec;
import dev.tickpool.text.DocumentLimits;
import dev.tickpool.text.InputError;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class LoadingTest {
    @TempDir
    Path folder;

    private Path write(String name, String text) throws IOException {
        Path file = folder.resolve(name);
        Files.createDirectories(file.getParent());
        return Files.writeString(file, text);
    }

    private static Draft load(Path file) {
        return Draft.load(file, DocumentLimits.DEFAULT);
    }

    @Test
    void scriptsAndAllThatTheyImportAreCollected() throws IOException {
        write("game/a.js", "import { b } from './lib/b.js';\n// import './gone.js';");
        write("game/lib/b.js", "export * from\"../../shared/c.js\"; import '../a.js';");
        write("shared/c.js", "");
        write("game/d.js", "");
        write("game/unused.js", "");
        Path file = write("game/s.yaml", "types: { A: { script: a.js }, D: { source: import './d.js' } }");

        assertThat(load(file).check().world().files()).containsOnlyKeys("a.js", "lib/b.js", "../shared/c.js", "d.js");
    }

    @Test
    void anImportBringsInNothingButModules() throws IOException {
        write("a.js", "import notes from './notes.txt';");
        write("notes.txt", "private");

        assertThat(load(write("s.yaml", "types: { A: { script: a.js } }"))
                        .check()
                        .world()
                        .files())
                .containsOnlyKeys("a.js");
    }

    @Test
    void aBodyNeverReadsTheDisk() {
        assertThat(Path.of("pom.xml")).exists();

        assertThat(errorOf(() -> Scenarios.read("types: { A: { script: pom.xml } }")))
                .hasMessageContaining("not in the body's 'files'");
    }

    @Test
    void aScriptSavedOnWindowsReadsAsAPlainOne() throws IOException {
        Files.createDirectory(folder.resolve("lib"));
        Files.writeString(folder.resolve("lib/a.js"), "// 보스\r\nlet a;\r\n", UTF_16);

        assertThat(load(write("s.yaml", "types: { A: { script: lib\\a.js } }"))
                        .check()
                        .world()
                        .files())
                .isEqualTo(Map.of("lib/a.js", "// 보스\nlet a;\n"));
    }

    @Test
    void anOverrideMayNameAnotherScriptButAnEditIsNotSeen() throws IOException {
        write("a.js", "// a");
        write("b.js", "// b");
        Draft draft = load(write("s.yaml", "types: { A: { script: a.js } }"));
        draft.check();
        write("a.js", "// edited");

        assertThat(draft.check().world().files()).isEqualTo(Map.of("a.js", "// a"));
        assertThat(draft.set("types.A.script=b.js").check().world().files()).isEqualTo(Map.of("b.js", "// b"));
    }

    @Test
    void aMissingScriptIsPlacedAtItsKey() throws IOException {
        Path file = write("s.yaml", "types:\n  A:\n    script: a.js");

        assertThat(errorOf(() -> load(file).check()))
                .hasMessage(file + ":3:5: types.A.script: there is no file 'a.js' beside the scenario");
    }

    @Test
    void aFileThatIsMissingEmptyOrAFolderIsSaidToBeSo() throws IOException {
        Path empty = write("empty.yaml", "# nothing\n");

        assertThat(errorOf(() -> load(folder.resolve("s.yaml")))).hasMessageContaining("no such file");
        assertThat(errorOf(() -> load(empty))).hasMessageContaining("empty");
        assertThat(errorOf(() -> load(folder))).hasMessageContaining("folder");
    }

    @Test
    void aScriptPastItsLimitNamesTheLimit() throws IOException {
        write("a.js", "12345");
        Path file = write("s.yaml", "types: { A: { script: a.js } }");

        InputError error = errorOf(
                () -> Draft.load(file, new DocumentLimits(1000, 4, 64, 0)).check());

        assertThat(error).hasMessageContaining("'scriptBytes' is 4").matches(InputError::pastLimit);
    }

    @Test
    void aBarePatternGetsAShooterAPlayerAndAGrowingPool() throws IOException {
        Scenario scenario = load(write("[a]_ring.xml", "<bulletml/>")).check();

        assertThat(scenario.ticks()).isEqualTo(600);
        assertThat(scenario.world().bounds())
                .extracting(Bounds::maxX, Bounds::minY)
                .containsExactly(400.0, -300.0);
        assertThat(scenario.world().pools()).containsExactly(PoolSpec.growing("bullets", "Shot"));
        assertThat(scenario.world().actors()).extracting(SpawnSpec::name).containsExactly("player", "shooter");
        assertThat(scenario.world().types().getFirst().code())
                .isEqualTo(new Code.Pattern("[a]_ring.xml", "bullets", "player", 0.5));
    }

    @Test
    void aBarePatternsRankFollowsItsParamEvenOnceBundled() throws IOException {
        Draft bundled = load(write("ring.xml", "<bulletml/>")).check().draft();

        assertThat(bundled.set("params.rank=1")
                        .check()
                        .world()
                        .types()
                        .getFirst()
                        .code())
                .isEqualTo(new Code.Pattern("ring.xml", "bullets", "player", 1));
    }
}
