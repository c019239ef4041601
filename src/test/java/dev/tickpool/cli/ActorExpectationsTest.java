package dev.tickpool.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tickpool.job.Workspace;
import dev.tickpool.job.Workspace.Result;
import java.nio.file.Path;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The boss moves one unit and loses one hit point a tick. At none it is returned, and its heir is spawned. */
class ActorExpectationsTest {
    private Workspace work;

    @BeforeEach
    void writeScenario(@TempDir Path folder) {
        work = new Workspace(folder);
        work.scenario("""
                ticks: 10
                types:
                  Boss:
                    speed: 60
                    fields: { hp: 25 }
                    source: <<onTick() { if (--this.hp <= 0) { world.spawn("Heir", { name: "heir" }); this.release(); } }>>
                  Heir: {}
                actors: [{ type: Boss, name: boss }, { type: Heir, name: old.king }]
                expect: { actors.boss.type: Boss }
                """);
    }

    private Result run(int ticks, String expectation) {
        return work.tickpool("run", "./scenario.yaml", "--set=ticks=" + ticks, "--set=expect={" + expectation + "}");
    }

    @ParameterizedTest(name = "after {0} ticks, {1} gives status {2}")
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
            10 | actors.boss.state.hp: 15          | 0 | 15
            10 | actors.boss.state.hp: 14          | 1 | 15
            10 | actors.boss.x: { min: 9.9 }       | 0 | 10
            10 | actors.boss.tick.group: prePhysics | 0 | prePhysics
            10 | actors.old.king.id: 2             | 0 | ok
            10 | actors.boss.active: false         | 1 | true
            30 | actors.boss.active: false         | 0 | false
            30 | actors.boss.state.hp: 0           | 1 | the actor 'boss' was returned in tick 25
            30 | actors.boss.state.hp: null        | 1 | the actor 'boss' was returned in tick 25
            30 | actors.heir.spawnTick: 25         | 0 | 25
            10 | actors.heir.active: false         | 1 | no actor 'heir' has been spawned
            """)
    void aPathReachesANamedActor(int ticks, String expectation, int status, String shown) {
        Result result = run(ticks, expectation);

        assertThat(result.status()).as(result.err()).isEqualTo(status);
        assertThat(result.out().lines().filter(line -> line.contains("actors.")))
                .singleElement()
                .asString()
                .contains(shown);
    }

    @ParameterizedTest(name = "after {0} ticks, {1}")
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
            30 | actors.bos.active: false   | did you mean 'boss'?
            30 | actors.Boss.active: false  | did you mean 'boss'?
            10 | actors.hier.x: 0           | did you mean 'heir'?
            30 | actors.boss.activ: false   | did you mean 'active'?
            10 | actors.boss.stat.x: 1      | did you mean 'state'?
            10 | actors.boss.hp: 15         | actors.boss.state.hp
            10 | actors.boss.state.hpp: 15  | did you mean 'hp'?
            10 | 'actors[1].x': 0           | by its name or its id
            10 | actors.boss: 1             | write the whole path
            """)
    void aTypoIsAnError(int ticks, String expectation, String words) {
        Result result = run(ticks, expectation);

        assertThat(result.status()).isEqualTo(2);
        assertThat(result.err()).contains(words);
    }

    @Test
    void setTakesSuchAPathAndASweepSaysWhyItIsUnmet() {
        Result result = work.tickpool(
                "sweep",
                "./scenario.yaml",
                "--seeds=1",
                "--set=expect=null",
                "--set=expect.actors.boss.state.hp.min=1",
                "--vary=ticks=24,25",
                "--out",
                "./rows.csv");

        assertThat(result.status()).isEqualTo(1);
        assertThat(work.csv("rows.csv"))
                .map(row -> row.get("unmet"))
                .containsExactly("", "actors.boss.state.hp: the actor 'boss' was returned in tick 25 (expected min 1)");
    }
}
