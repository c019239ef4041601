package dev.tickpool.tool;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tickpool.job.Workspace;
import dev.tickpool.scenario.map.Maps;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The commands, on a level whose map and tileset lie in folders of their own. */
class MapToolsTest {
    private static final String LEVEL = "./scenario.yaml";

    private Workspace work;

    @BeforeEach
    void writeALevel(@TempDir Path folder) throws IOException {
        work = new Workspace(folder);
        Files.createDirectories(folder.resolve("maps"));
        Files.createDirectories(folder.resolve("tiles"));
        work.write("tiles/stone.tsx", Maps.TILESET);
        writeMap("maps/room.tmx", "1...1\n.....\n2....");
        work.scenario("""
                ticks: 60
                bounds: { minX: 16, maxX: 64 }
                map: { file: maps/room.tmx, solid: { walls: wall } }
                types:
                  Ball: { speed: 100, collider: { shape: sphere, radius: 2, channel: ball, blockedBy: [wall] } }
                expect: { actors.ball.x: { min: 61.999, max: 62.001 } }
                """);
    }

    private void writeMap(String file, String rows) {
        String ball = Maps.objects("things", "<object name=\"ball\" type=\"Ball\" x=\"24\" y=\"8\"/>");
        work.write(
                file,
                Maps.drawn(rows, ball)
                        .replace(Maps.TILESET, "<tileset firstgid=\"1\" source=\"../tiles/stone.tsx\"/>"));
    }

    @ParameterizedTest
    @ValueSource(strings = {"run", "size", "audit", "sweep"})
    void noReportSpeaksOfTheWalls(String command) {
        var result = work.tickpool(command, LEVEL);

        assertThat(result.status()).as(result.err()).isZero();
        assertThat(result.out()).isNotBlank().doesNotContain("map:");
    }

    @Test
    void aBundleOfAStageInAnotherFolderNeedsNoFiles() throws IOException {
        Files.createDirectories(work.folder().resolve("stages"));
        work.write("stages/a.yaml", "extends: ../scenario.yaml");
        Object hash = work.tickpool("run", LEVEL, "--json").json().get("hash").text();
        work.write("bundle.json", work.tickpool("bundle", "./stages/a.yaml").out());
        Files.delete(work.folder().resolve("maps/room.tmx"));
        Files.delete(work.folder().resolve("tiles/stone.tsx"));

        assertThat(work.tickpool("run", "./bundle.json", "--json")
                        .json()
                        .get("hash")
                        .text())
                .isEqualTo(hash);
    }

    @Test
    void aTestPlaysOnTheMap() {
        work.write("ball.test.js", """
                import { world } from "tickpool";
                import { expect, test, within } from "tickpool/test";
                test("the ball stops", function* () {
                  expect(world.map.width).toBe(5);
                  yield* within(1, () => world.find("ball").speed === 0);
                });""");

        assertThat(work.tickpool("test", "./ball.test.js").out()).contains("1 passed");
    }

    @Test
    void diffTellsAChangedWallFromOneThatChangesTheFight() {
        writeMap("maps/far.tmx", "1...1\n.....\n2.1.1");
        writeMap("maps/near.tmx", "1..11\n.....\n2....");
        work.write("far.yaml", "{ extends: scenario.yaml, map: { file: maps/far.tmx } }");
        work.write("near.yaml", "{ extends: scenario.yaml, map: { file: maps/near.tmx } }");

        assertThat(work.tickpool("diff", LEVEL, LEVEL).status()).isZero();
        assertThat(work.tickpool("diff", LEVEL, "./far.yaml").out()).contains("tick 0: map:walls");
        assertThat(work.tickpool("diff", LEVEL, "./far.yaml", "--ignore-type", "map:walls")
                        .out())
                .contains("No difference");
        // It has 22 to go, at 100 a second.
        assertThat(work.tickpool("diff", LEVEL, "./near.yaml", "--ignore-type", "map:walls")
                        .out())
                .contains("tick 14: Ball");
    }
}
