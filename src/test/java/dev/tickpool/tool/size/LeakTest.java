package dev.tickpool.tool.size;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tickpool.job.Workspace;
import dev.tickpool.text.Node;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class LeakTest {
    /** A shot leaves the bounds, and so returns, after one second. */
    private static String range(boolean shotsReturn, String pool) {
        return """
            ticks: 1800
            bounds: { maxX: 99.5 }
            types:
              Shot: { speed: 100, returnOutOfBounds: %s }
              Gun: { script: gun.js }
            pools:
              shots: { type: Shot, %s }
            actors: [{ type: Gun }]
            """.formatted(shotsReturn, pool);
    }

    private Workspace work;

    @BeforeEach
    void openFolder(@TempDir Path folder) {
        work = new Workspace(folder);
    }

    /** The body is from line 3 of gun.js on. */
    private List<Node> findings(boolean shotsReturn, String pool, String seeds, String body) {
        work.write("gun.js", """
                import { Actor, world } from "tickpool";
                export default class extends Actor { onSpawnFromPool() { let n = 0;
                %s
                } }
                """.formatted(body));
        var result = work.tickpool("size", work.scenario(range(shotsReturn, pool)), "--seeds", seeds, "--json");
        assertThat(result.status()).as(result.err()).isZero();
        return result.json().get("pools").get("shots").get("findings").items();
    }

    private Node leak(boolean shotsReturn, String pool, String body) {
        var findings = findings(shotsReturn, pool, "1..2", body);
        assertThat(findings).map(finding -> finding.get("kind").text()).containsExactly("probableLeak");
        return findings.getFirst();
    }

    @Test
    void aLeakThatEndsBeforeTheRunIsCountedPlacedAndTakenOutOfTheNeed() {
        var leak = leak(true, "size: 16", """
                const timer = this.every(0.1, () => {
                  const shot = world.spawn("Shot");
                  if (++n % 4 === 0) shot.speed = 0;
                  if (n === 200) timer.cancel();
                });""");

        // Every fourth of 200; and ten a second that last a second.
        assertThat(leak.object()).containsEntry("count", 50L).containsEntry("neededWithout", 10L);
        assertThat(leak.get("at").object()).containsEntry("script", "gun.js").containsEntry("line", 4L);
        assertThat(leak.get("message").text()).contains("50 actors", "gun.js:4", "about 10", "2 of 2 seeds");
        assertThat(leak.get("oldest").items())
                .map(actor -> actor.get("spawnTick").number())
                .containsExactly(24.0, 48.0, 72.0, 96.0, 120.0);
    }

    @Test
    void aFixedPoolThatIsChokedWithinItsFirstSecondsLeaksFromTheLineAtFault() {
        var leak = leak(true, "size: 16, whenEmpty: fail, fixed: true", """
                this.every(0.02, () => {
                  if (++n % 2) world.spawn("Shot", { speed: 1000 });
                  else world.spawn("Shot", { speed: 0 });
                });""");

        assertThat(leak.object()).containsEntry("count", 16L);
        assertThat(leak.get("sources").items())
                .map(source -> source.get("where").text())
                .containsExactly("gun.js:5");
    }

    @Test
    void actorsMeantToLastAreNotCountedAmongTheLeaked() {
        var leak = leak(true, "size: 0", """
                for (let i = 0; i < 6; i++) world.spawn("Shot", { speed: 0 });
                this.every(0.1, () => world.spawn("Shot", ++n % 10 === 0 && n <= 200 ? { speed: 0 } : {}));""");

        assertThat(leak.object()).containsEntry("count", 20L).containsEntry("neededWithout", 6L + 10);
    }

    @Test
    void aSingleStuckShotIsFound() {
        assertThat(leak(true, "size: 0", "this.every(0.1, () => world.spawn('Shot', ++n === 99 ? { speed: 0 } : {}));")
                        .object())
                .containsEntry("count", 1L);
    }

    @Test
    void oneLongLifeThatEndedDoesNotHideThoseThatNeverDid() {
        var leak = leak(true, "size: 0", """
                world.spawn("Shot", { speed: 0, lifeSpan: 29 });
                this.every(0.1, () => n < 200 && world.spawn("Shot", ++n % 4 === 0 ? { speed: 0 } : {}));""");

        assertThat(leak.object()).containsEntry("count", 50L);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            size: 0                               | 200
            size: 8, whenEmpty: fail, fixed: true | 8
            """)
    void shotsThatAreNeverReturnedAtAllLeak(String pool, long count) {
        assertThat(leak(false, pool, "this.every(0.1, () => n++ < 200 && world.spawn('Shot'));")
                        .object())
                .containsEntry("count", count);
    }

    @ParameterizedTest(name = "{0}")
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            a player who levels up | this.every(4, () => n++); this.every(0.2, () => { for (let i = 0; i < n; i++) world.spawn("Shot"); });
            a cast beside shots    | for (; n < 6; n++) world.spawn("Shot", { speed: 0 }); this.every(0.2, () => world.spawn("Shot"));
            a cast that files in   | this.every(0.2, () => world.spawn("Shot"));\\n this.every(0.3, () => n++ < 6 && world.spawn("Shot", { speed: 0 }));
            a pet won on the way   | this.every(0.2, () => world.spawn("Shot"));\\n this.after(9, () => world.spawn("Shot", { speed: 0 }));
            towers that are built  | this.every(2, () => world.spawn("Shot", { speed: 0 }));
            spans past the end     | this.every(0.2, () => world.spawn("Shot", ++n % 5 ? {} : { speed: 0, lifeSpan: 40 }));
            """)
    void thisIsNoLeak(String name, String body) {
        assertThat(findings(true, "size: 0", "1", body.replace("\\n", "\n"))).isEmpty();
    }
}
