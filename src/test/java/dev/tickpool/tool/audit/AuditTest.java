package dev.tickpool.tool.audit;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tickpool.job.Workspace;
import dev.tickpool.text.Node;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** The command. A gun fires in ticks 1, 11, 21 and 31, and a shot lives 5, so its slot's second life begins in 11. */
class AuditTest {
    private static final String CASES = "src/test/resources/dev/tickpool/tool/audit/";
    private static final String FIRE = "if (world.tick % 10 === 1) world.spawn('Shot');";

    private Workspace work;

    @BeforeEach
    void openFolder(@TempDir Path folder) {
        work = new Workspace(folder);
    }

    private String scenario(String shotKeys, String gunTick) {
        return work.scenario("""
                tickRate: 10
                ticks: 40
                types:
                  Shot: { lifeSpan: 0.5, %s }
                  Gun: { source: <<onTick() { %s }>> }
                actors: [{ type: Gun, name: gun }]
                """.formatted(shotKeys, gunTick));
    }

    private List<Map<String, Object>> findings(String file, String... options) {
        var result = work.tickpool(Stream.concat(Stream.of("audit", file, "--json"), Stream.of(options))
                .toArray(String[]::new));
        assertThat(result.status()).as(result.err()).isIn(0, 1);
        var findings =
                result.json().get("findings").items().stream().map(Node::object).toList();
        assertThat(result.status()).isEqualTo(findings.isEmpty() ? 0 : 1);
        return findings;
    }

    private static Map<String, Object> line(String script, long line) {
        return Map.of("script", script, "line", line);
    }

    @Test
    void aLeakIsReportedOnceForAllSeedsWithBothValuesItsLifeAndItsLines() {
        work.write("shot.js", """
                import { Actor } from "tickpool";
                export default class extends Actor {
                  lives = 0;
                  onSpawnFromPool() { this.x = this.lives; }
                  onReturnToPool() { this.lives++; }
                }""");

        assertThat(findings(scenario("script: shot.js", FIRE), "--seeds", "3..5"))
                .singleElement()
                .satisfies(finding -> assertThat(finding)
                        .containsEntry("kind", "leakedField")
                        .containsEntry("type", "Shot")
                        .containsEntry("field", "lives")
                        .containsEntry("path", "lives")
                        .containsEntry("seed", 3L)
                        .containsEntry("tick", 11L)
                        .containsEntry("reused", 1L)
                        .containsEntry("fresh", 0L)
                        .containsEntry("at", line("shot.js", 4))
                        .containsEntry("writtenAt", line("shot.js", 5))
                        .extractingByKey("actor")
                        .hasFieldOrPropertyWithValue("id", 3L));
    }

    @Test
    void theLinesOfTypeScriptAreThoseThatTheUserWrote() {
        work.write("shot.ts", """
                import { Actor } from "tickpool";
                interface Stats {
                  lives: number;
                }

                export default class extends Actor {
                  stats: Stats = { lives: 0 };
                  onSpawnFromPool(): void {
                    this.x = this.stats.lives++;
                  }
                }""");

        assertThat(findings(scenario("script: shot.ts", FIRE)))
                .singleElement()
                .satisfies(finding -> assertThat(finding).containsEntry("at", line("shot.ts", 9)));
    }

    @Test
    void theTextShowsTheLinesOfTheUseAndOfTheEnd() {
        work.write("shot.js", """
                import { Actor } from "tickpool";
                export default class extends Actor {
                  onTick() { this.release(); }
                }""");
        String gun = "this.target ??= world.spawn('Shot');\nthis.x = this.target.x;";

        var result = work.tickpool("audit", scenario("script: shot.js", gun));

        assertThat(result.status()).isEqualTo(1);
        assertThat(result.out())
                .contains("Gun.target, first in tick 3 of seed", "Keep the id")
                .contains("3 | this.x = this.target.x;")
                .contains("Ended at shot.js:3", "3 |   onTick() { this.release(); }");
    }

    @Test
    void theRemedyForAScriptlessTypeNamesNoHook() {
        String gun = "if (world.tick % 10 === 1) { const s = world.spawn('Shot'); s.x = s.uses = (s.uses ?? 0) + 1; }";

        assertThat(work.tickpool("audit", scenario("", gun)).out())
                .contains("declare 'uses' in the type's fields")
                .doesNotContain("onSpawnFromPool");
    }

    @Test
    void whatWasNeverUsedIsANoteWithStatusZero() {
        var result = work.tickpool("audit", scenario("source: <<onTick() { this.hot = true; }>>", FIRE), "--json");

        assertThat(result.status()).isZero();
        assertThat(result.json().get("findings").items()).isEmpty();
        assertThat(result.json().get("notes").items())
                .singleElement()
                .satisfies(note -> assertThat(note.object()).containsEntry("field", "hot"));
    }

    @ParameterizedTest
    @CsvSource(textBlock = """
            callback-left-over,     leakedField,    onImpact, types.Shot.source, 4
            last-position,          leakedField,    lastX,    m.js,              4
            listener-never-removed, staleReference, ,         m.js,              3
            static-registry,        staleReference, ,         game.js,           3
            """)
    void aFaultyFightHasItsOneFinding(String name, String kind, String field, String script, long line) {
        assertThat(findings(CASES + name + ".yaml"))
                .singleElement()
                .satisfies(finding -> assertThat(finding)
                        .containsEntry("kind", kind)
                        .containsEntry("field", field)
                        .containsEntry("at", line(script, line)));
    }

    @Test
    void keepingTheFieldThatAStaleListenerChangesDoesNotHideIt() {
        assertThat(findings(CASES + "listener-never-removed.yaml", "--set", "types.Enemy.keeps=[hp]"))
                .singleElement()
                .satisfies(finding -> assertThat(finding).containsEntry("at", line("m.js", 3)));
    }

    @ParameterizedTest
    @ValueSource(strings = {"fine-checked-handle", "fine-scratch-vector"})
    void aSoundFightHasNone(String name) {
        assertThat(findings(CASES + name + ".yaml")).isEmpty();
    }

    @Test
    void aTypeThatWasNeverReusedIsNamed() {
        var result = work.tickpool("audit", scenario("source: <<>>", FIRE));

        assertThat(result.out()).contains("No findings.", "not put to the test: Gun\n");
    }

    @Test
    void aScriptErrorIsNeverACleanAudit() {
        var result = work.tickpool("audit", scenario("source: <<onTick() { throw new Error('jammed'); }>>", FIRE));

        assertThat(result.status()).isEqualTo(2);
        assertThat(result.out()).isEmpty();
        assertThat(result.err()).contains("jammed", "tick 2");
    }

    @Test
    void theExampleOfTickOrderHasNoFindings() {
        assertThat(findings("scripts/tick-order/scenario.yaml")).isEmpty();
    }

    @Test
    void theExampleOfALeakHasOne() {
        assertThat(findings("scripts/leak/scenario.yaml"))
                .singleElement()
                .satisfies(finding -> assertThat(finding).containsEntry("field", "bounces"));
    }

    @ParameterizedTest
    @ValueSource(
            strings = {"galaga", "pickups", "boss-phases", "tower-defence", "horde", "bulletml", "survivors", "dungeon"
            })
    void theOtherExamplesHaveNoFindingsInTheirFirstTenSeconds(String example) {
        assertThat(findings("scripts/" + example + "/scenario.yaml", "--ticks=600"))
                .isEmpty();
    }
}
