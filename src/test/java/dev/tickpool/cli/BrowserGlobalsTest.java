package dev.tickpool.cli;

import static dev.tickpool.cli.Invocation.tickpool;
import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

/** The timers and proxies that packages expect. */
class BrowserGlobalsTest extends InProject {
    private Path spawning(String code) {
        write("game/a.js", """
                import { Actor, world } from "tickpool";
                const log = (world.output = []);
                export default class extends Actor { onSpawnFromPool() { %s } }
                """.formatted(code));
        return write(
                "game/s.yaml", "{ ticks: 10, tickRate: 10, types: { A: { script: a.js } }, actors: [{ type: A }] }");
    }

    @Test
    void timeoutsRunOnWorldTimeAndOutlastTheirActor() {
        Path scenario = spawning("""
                const note = (name) => log.push(name + world.tick);
                setTimeout(note, 250, "late");
                setTimeout(note, 0, "next");
                clearTimeout(setTimeout(note, 100, "never"));
                const beat = setInterval(() => { note("beat"); if (world.tick === 6) clearInterval(beat); }, 200);
                this.release();
                """);

        assertThat(outputOf(scenario)).isEqualTo(List.of("next1", "beat2", "late3", "beat4", "beat6"));
    }

    @Test
    void aCallbackThatUsesAnEndedLifeIsAStaleReference() {
        Invocation audit =
                tickpool("audit", spawning("setTimeout(() => log.push(this.x), 300); this.release();"), "--json");

        assertThat(audit.json("findings[0].kind")).isEqualTo("staleReference");
    }

    @Test
    void anErrorInACallbackHasItsPlaceAndTick() {
        assertThat(tickpool("run", spawning("setTimeout(() => explode(), 300);"))
                        .err())
                .contains("a.js:3:75: ReferenceError", "tick 3");
    }

    @Test
    void aProxyIsReadAsItsTargetAndNoTrapRuns() {
        Path scenario = spawning("""
                const traps = new Proxy({}, { get: () => () => { throw new Error("a trap ran"); } });
                const gone = Proxy.revocable({}, {});
                gone.revoke();
                const list = new Proxy([1], traps);
                this.held = [new Proxy({ list }, traps), gone.proxy, { $row: 0, $table: new Proxy({}, traps) }];
                log.push(...this.held);
                """);

        assertThat(outputOf(scenario))
                .isEqualTo(Arrays.asList(Map.of("list", List.of(1L)), null, Map.of("$row", 0L, "$table", Map.of())));
        assertThat(tickpool("audit", scenario).status()).isZero();
        assertThat(tickpool("sweep", scenario, "--seeds=1..2").status()).isZero();
    }
}
