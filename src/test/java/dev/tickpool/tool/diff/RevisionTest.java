package dev.tickpool.tool.diff;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tickpool.job.Workspace;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** {@code diff} with a git revision as OLD. */
class RevisionTest {
    private static final String FILE = "./my level/scenario.yaml";

    private Workspace work;

    @BeforeEach
    void commitAFight(@TempDir Path folder) throws Exception {
        work = new Workspace(folder);
        Files.createDirectories(folder.resolve("my level"));
        work.write(".gitignore", "generated.js\n");
        work.write("generated.js", "export const ARMOUR = 0;");
        work.write("rules.js", "export const DAMAGE = 1;");
        Files.createSymbolicLink(folder.resolve("linked.js"), Path.of("rules.js"));
        work.write(FILE, "ticks: 2\ntypes: { Boss: { script: boss.js } }\nactors: [{ type: Boss }]\n");
        work.write("my level/boss.js", """
                import { Actor } from "tickpool";
                import { DAMAGE } from "../linked.js";
                import { ARMOUR } from "../generated.js";
                export default class extends Actor {
                  hp = 10;
                  onTick() { this.hp -= DAMAGE - ARMOUR; }
                }""");
        git("init");
        commit();
    }

    private String git(String... arguments) throws IOException, InterruptedException {
        var words = new ArrayList<>(List.of("git", "-c", "user.name=A", "-c", "user.email=a@example.com"));
        words.addAll(List.of(arguments));
        var git = new ProcessBuilder(words)
                .directory(work.folder().toFile())
                .redirectErrorStream(true)
                .start();
        String out = git.inputReader().readAllAsString();
        assertThat(git.waitFor()).as(out).isZero();
        return out.strip();
    }

    private void commit() throws Exception {
        git("add", ".");
        git("commit", "--no-gpg-sign", "-m", "Change");
    }

    @Test
    void theRevisionsOwnScriptsArePlayed() throws Exception {
        work.write("rules.js", "export const DAMAGE = 3;");
        commit();

        assertThat(work.tickpool("diff", "HEAD", FILE).status()).isZero();
        assertThat(work.tickpool("diff", "HEAD~1", FILE).out()).contains("state.hp 9 -> 7", "boss.js:6");
        assertThat(git("status", "--porcelain")).isEmpty();
    }

    @Test
    void aFailedGateNamesTheCommitOfItsBaseline() throws Exception {
        work.tickpool("sweep", FILE, "--seeds=1", "--out", "./baseline.csv");
        commit();
        String made = git("rev-parse", "--short", "HEAD");
        work.write("rules.js", "export const DAMAGE = 3;");
        commit();

        var gate = work.tickpool("sweep", FILE, "--seeds=1", "--baseline", "./baseline.csv");

        assertThat(gate.out()).contains("diff " + made + " '" + work.path(FILE.substring(2)) + "' --seeds 1");
    }

    @Test
    void whatTheRepositoryLacksIsNamed() throws Exception {
        work.write("new.yaml", "ticks: 1");

        assertThat(work.tickpool("diff", "HEAD~5", FILE).err()).contains("HEAD~5 is no file, and no git revision");
        assertThat(work.tickpool("diff", "HEAD", "./new.yaml").err()).contains("HEAD does not have");
        assertThat(work.tickpool("diff", FILE).err()).contains("nothing to compare");
    }

    @Test
    void aSubmoduleIsReadAtTheCommitThatTheRevisionNames() throws Exception {
        Files.createDirectory(Path.of(work.path("lib")));
        work.write("lib/damage.js", "export const DAMAGE = 1;");
        git("-C", "lib", "init");
        git("-C", "lib", "add", ".");
        git("-C", "lib", "commit", "--no-gpg-sign", "-m", "Start");
        work.write("rules.js", "export { DAMAGE } from './lib/damage.js';");
        commit();

        work.write("lib/damage.js", "export const DAMAGE = 4;");

        assertThat(work.tickpool("diff", "HEAD", FILE).out()).contains("state.hp 9 -> 6");
        Files.move(Path.of(work.path("lib")), Path.of(work.path("moved")));
        git("add", ".");
        work.write("rules.js", "export { DAMAGE } from './moved/damage.js';");
        assertThat(work.tickpool("diff", "HEAD", FILE).out()).contains("state.hp 9 -> 6");
        Files.move(Path.of(work.path("moved/.git")), Path.of(work.path("elsewhere")));
        assertThat(work.tickpool("diff", "HEAD", FILE).err()).contains("../lib", "git submodule update");
    }

    @Test
    void aGateSaysSoIfNoRevisionGivesItsBaseline() {
        work.tickpool("sweep", FILE, "--seeds=1", "--ticks=1", "--out", "./baseline.csv");

        var gate = work.tickpool("sweep", FILE, "--seeds=1", "--baseline", "./baseline.csv");

        assertThat(gate.out()).contains("HEAD does not give the baseline's row either");
    }
}
