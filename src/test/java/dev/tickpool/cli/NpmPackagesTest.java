package dev.tickpool.cli;

import static dev.tickpool.cli.Invocation.tickpool;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.assertj.core.api.InstanceOfAssertFactories;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;

/** Packages that enemy AI is written with, as {@code npm ci} installs them, each in a pooled actor. */
class NpmPackagesTest extends InProject {
    private static final String TREE = """
            tree = new BehaviourTree("root { sequence { action [Wake] wait [50] action [Nap] wait [9000] } }", this,
                { getDeltaTime: () => world.dt });
            Wake() { count(1); return State.SUCCEEDED; }
            Nap() { count(10); return State.SUCCEEDED; }
            onTick() { this.tree.step(); }
            """;
    private static final String MISTREEVOUS = "import { BehaviourTree, State } from 'mistreevous';";
    private static final String XSTATE = "import { createActor, createMachine } from 'xstate';";
    private static final String MACHINE = """
            onSpawnFromPool() {
              const states = {
                idle: { after: { 50: { target: "chase", actions: () => count(3) } } },
                chase: { after: { 400: { actions: () => { this.x += 1; } } } },
              };
              this.brain = createActor(createMachine({ initial: "idle", states })).start();
            }
            """;

    @BeforeEach
    void install() throws IOException {
        assumeTrue(Files.isDirectory(Path.of("node_modules/xstate")), "run npm ci first");
        Files.createSymbolicLink(
                folder.resolve("node_modules"), Path.of("node_modules").toAbsolutePath());
    }

    /** Three lives of 0.2 s, one after the other. */
    private Path enemy(String imports, String members) {
        write("game/enemy.js", """
                import { Actor, world } from "tickpool";
                %s
                const count = (by) => world.metrics.add("count", by);
                export default class extends Actor {
                %s
                }
                """.formatted(imports, members));
        write("game/nest.js", """
                import { Actor, world } from "tickpool";
                export default class extends Actor {
                  onSpawnFromPool() {
                    this.start(function* () { for (let i = 0; i < 3; i++) { world.spawn("Enemy"); yield 0.3; } });
                  }
                }
                """);
        return write("game/s.yaml", """
                ticks: 90
                types: { Enemy: { script: enemy.js, lifeSpan: 0.2 }, Nest: { script: nest.js } }
                pools: { enemies: { type: Enemy, size: 1 } }
                actors: [{ type: Nest }]
                """);
    }

    /** Each with what one life counts. */
    static Stream<Arguments> packages() {
        return Stream.of(
                Arguments.of(
                        "import { Vector3 } from 'yuka';",
                        "onSpawnFromPool() { count(new Vector3(3, 4, 0).length()); }",
                        5),
                Arguments.of(
                        "import * as vec2 from 'gl-matrix/vec2';",
                        "onSpawnFromPool() { count(vec2.length([3, 4])); }",
                        5),
                Arguments.of(MISTREEVOUS, TREE + "onSpawnFromPool() { this.tree.reset(); }", 11),
                Arguments.of(MISTREEVOUS, """
                        tree = new BehaviourTree("root { lotto { sequence { action [Go] wait [9000] } sequence { action [Go] wait [8000] } } }", this);
                        Go() { count(4); return State.SUCCEEDED; }
                        onSpawnFromPool() { this.tree.reset(); }
                        onTick() { this.tree.step(); }
                        """, 4),
                Arguments.of("import { createActor, fromPromise } from 'xstate';", """
                        onSpawnFromPool() {
                          const task = ({ signal }) => new Promise(() => signal.addEventListener("abort", () => count(2)));
                          createActor(fromPromise(task)).start().stop();
                        }
                        """, 2),
                Arguments.of(XSTATE, MACHINE + "onReturnToPool() { this.brain?.stop(); }", 3),
                Arguments.of("import PF from 'pathfinding';", """
                        finder = new PF.AStarFinder();
                        onSpawnFromPool() { count(this.finder.findPath(0, 0, 2, 0, new PF.Grid([[0, 1, 0], [0, 0, 0]])).length); }
                        """, 5),
                Arguments.of("import * as EasyStar from 'easystarjs';", """
                        star = new EasyStar.js();
                        onBeginPlay() { this.star.setGrid([[0, 1, 0], [0, 0, 0]]); this.star.setAcceptableTiles([0]); }
                        onSpawnFromPool() { this.star.findPath(0, 0, 2, 0, (path) => count(path.length)); }
                        onTick() { this.star.calculate(); }
                        """, 5),
                Arguments.of("import { EventEmitter } from 'eventemitter3';", """
                        events = new EventEmitter();
                        onSpawnFromPool() { this.events.on("hurt", count); this.events.emit("hurt", 7); }
                        onReturnToPool() { this.events.removeAllListeners(); }
                        """, 7),
                Arguments.of("import { produce } from 'immer';", """
                        onSpawnFromPool() {
                          const before = { bag: [1] };
                          this.state = produce(before, (draft) => { draft.bag.push(2); });
                          count(before.bag.length + this.state.bag.length);
                        }
                        """, 3));
    }

    @ParameterizedTest(name = "{0}")
    @MethodSource("packages")
    void itWorksInAnySizeOfPoolAndIsCleanInTheAudit(String imports, String members, long eachLife) {
        Path scenario = enemy(imports, members);

        Invocation run = tickpool("run", scenario, "--json");

        assertThat(run.err()).isEmpty();
        assertThat(run.json("metrics.count")).isEqualTo(3 * eachLife);
        assertThat(tickpool("run", scenario, "--json", "--set=pools.enemies.size=9")
                        .json("hash"))
                .isEqualTo(run.json("hash"));
        assertThat(tickpool("audit", scenario, "--json").json("findings")).isEqualTo(List.of());
    }

    @Test
    void aTreeThatIsNotResetIsALeak() {
        Invocation audit = tickpool("audit", enemy(MISTREEVOUS, TREE), "--json");

        assertThat(audit.status()).isEqualTo(1);
        assertThat(audit.json("findings"))
                .asInstanceOf(InstanceOfAssertFactories.LIST)
                .hasSize(1);
        assertThat(audit.json("findings[0].field")).isEqualTo("tree");
    }

    @Test
    void aMachineThatIsNotStoppedUsesAnEndedLife() {
        Invocation audit = tickpool("audit", enemy(XSTATE, MACHINE), "--json");

        assertThat(audit.json("findings[0].kind")).isEqualTo("staleReference");
        assertThat(audit.json("findings[0].at.script")).isEqualTo("enemy.js");
    }

    @Test
    void theUsersOwnDrawInAConstructorIsStillAnError() {
        assertThat(tickpool("run", enemy(MISTREEVOUS, TREE + "roll = Math.random();"))
                        .err())
                .contains("enemy.js:10:", "drawing a random number is not allowed");
    }
}
