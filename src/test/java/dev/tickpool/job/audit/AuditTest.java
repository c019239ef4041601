package dev.tickpool.job.audit;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tickpool.job.Workspace;
import dev.tickpool.scenario.document.Node;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** A gun fires in ticks 1, 11, 21 and 31. A shot lives 5 ticks, so the one slot's second life begins in tick 11. */
class AuditTest {
    private static final String FIRE = "if (world.tick % 10 === 1) world.spawn('Shot');";

    private Workspace work;

    @BeforeEach
    void openFolder(@TempDir Path folder) {
        work = new Workspace(folder);
    }

    private String scenario(String shotKeys, String gunTick, String otherTypes) {
        return work.scenario("""
                tickRate: 10
                ticks: 40
                types:
                  Shot: { lifeSpan: 0.5, %s }
                  Gun: { source: <<onTick() { %s }>> }
                  %s
                actors: [{ type: Gun, name: gun }]
                """.formatted(shotKeys, gunTick, otherTypes));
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

    private List<Map<String, Object>> audit(String shotKeys, String gunTick) {
        return findings(scenario(shotKeys, gunTick, ""));
    }

    private List<Map<String, Object>> auditShot(String body) {
        return audit("source: <<" + body + ">>", FIRE);
    }

    private static List<String> subjects(List<Map<String, Object>> findings) {
        return findings.stream()
                .map(found -> found.get("kind") + " " + found.get("type") + "." + found.get("field") + "@"
                        + found.get("tick"))
                .toList();
    }

    @Test
    void aFieldThatIsNotResetIsReportedWithBothValuesAndItsFirstTick() {
        assertThat(auditShot("lives = 0; onSpawnFromPool() { this.lives++; }"))
                .singleElement()
                .satisfies(finding -> assertThat(finding)
                        .containsEntry("kind", "leakedField")
                        .containsEntry("type", "Shot")
                        .containsEntry("field", "lives")
                        .containsEntry("tick", 11L)
                        .containsEntry("reused", 2L)
                        .containsEntry("fresh", 1L));
    }

    @Test
    void leaksInsideArraysMapsSetsAndObjectsAreEachOneFinding() {
        var findings = auditShot("""
                trail = []; seen = new Map(); met = new Set(); stats = { hits: 0, range: 9 };
                onTick() {
                  this.trail.push({ x: world.tick }); this.seen.set(world.tick, 1); this.met.add(world.tick);
                  this.stats.hits++;
                }""");

        assertThat(subjects(findings))
                .containsExactlyInAnyOrder(
                        "leakedField Shot.trail@11",
                        "leakedField Shot.seen@11",
                        "leakedField Shot.met@11",
                        "leakedField Shot.stats.hits@11");
    }

    @Test
    void aComponentsLeakIsNamedAfterTheComponent() {
        String aim = "<<extends Component { locked = false; onTick() { this.locked = true; } }>>";

        assertThat(subjects(audit("components: [{ name: aim, source: " + aim + " }]", FIRE)))
                .containsExactly("leakedField Shot.aim.locked@11");
    }

    @Test
    void aPropertyThatOthersPutOnAScriptlessActorLeaksToo() {
        String gun =
                "if (world.tick % 10 === 1) { const s = world.spawn('Shot'); if (world.tick === 1) s.charged = true; }";

        assertThat(subjects(audit("", gun))).containsExactly("leakedField Shot.charged@11");
    }

    @Test
    void aPrivateFieldIsReportedByTheTypeThatHoldsItNotTheOneThatItHurts() {
        var findings = auditShot("""
                #lives = 0;
                onSpawnFromPool() { this.#lives++; this.after(0.2, () => { world.find("gun").x += this.#lives; }); }""");

        assertThat(subjects(findings)).containsExactly("hiddenState Shot.null@13");
    }

    @Test
    void consequencesOfALeakAreNotFindings() {
        var findings = auditShot("""
                lives = 0;
                onSpawnFromPool() {
                  this.damage = ++this.lives * 10;
                  world.find("gun").hurt = this.damage;
                  for (let i = 0; i < this.lives; i++) this.roll = Math.random();
                }""");

        assertThat(subjects(findings)).containsExactly("leakedField Shot.lives@11");
    }

    @Test
    void aLaterLeakIsFoundAfterAnEarlierOneHasChangedTheResults() {
        var findings = findings(scenario(
                "source: <<lives = 0; onSpawnFromPool() { this.x = ++this.lives; } onTick() { if (world.tick === 22) this.hot = true; }>>",
                FIRE + "if (world.tick % 20 === 5) world.spawn('Mine');",
                "Mine: { lifeSpan: 0.1, source: <<#n = 0; onSpawnFromPool() { this.y = this.#n++; }>> }"));

        assertThat(subjects(findings))
                .containsExactly("leakedField Shot.lives@11", "hiddenState Mine.null@25", "leakedField Shot.hot@31");
    }

    @Test
    void aReferenceKeptToAnEndedLifeIsOneFindingWhateverItGoesOnToCause() {
        String gun =
                "if (world.tick % 10 === 1) { const s = world.spawn('Shot', { x: world.tick }); this.target ??= s; }"
                        + "this.x = this.target.x;";

        assertThat(subjects(audit("source: <<>>", gun))).containsExactly("staleReference Gun.target@6");
    }

    @Test
    void aHolderThatLetsGoInItsNextTickIsFine() {
        String gun = "if (this.target?.active === false) this.target = null;"
                + "if (world.tick % 10 === 1) this.target = world.spawn('Shot');";

        assertThat(audit("source: <<>>", gun)).isEmpty();
    }

    @Test
    void aReferencePutOnAScriptlessActorIsFoundInTheTickThatItGoesStale() {
        String gun = "if (world.tick === 3) world.spawn('Homing').target = world.spawn('Shot');";

        assertThat(subjects(findings(scenario("", gun, "Homing: {}"), "--ticks=200")))
                .containsExactly("staleReference Homing.target@8");
    }

    @Test
    void aDoubleReturnIsReported() {
        assertThat(subjects(auditShot("onTick() { this.release(); this.release(); }")))
                .containsExactly("doubleReturn Shot.null@2");
    }

    @Test
    void aKeptFieldIsMeantToPersistEvenWhereItChangesTheResults() {
        assertThat(audit("keeps: [lives], source: <<lives = 0; onSpawnFromPool() { this.x = ++this.lives; }>>", FIRE))
                .isEmpty();
    }

    @Test
    void aKeptFieldMayBeChangedOnReturn() {
        String shot = "<<lives = 0; onReturnToPool() { this.lives++; } onSpawnFromPool() { this.x = this.lives; }>>";

        assertThat(audit("keeps: [lives], source: " + shot, FIRE)).isEmpty();
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "onSpawnFromPool() { this.age = 0; } onTick() { this.x = this.age++; }",
                "age = 0; onReturnToPool() { this.age = 0; } onTick() { this.x = this.age++; }",
                "onBeginPlay() { this.table = [1, 2, 3]; } onTick() { this.x = this.table[1]; }",
                "constructor() { super(); this.trail = []; } onReturnToPool() { this.trail.length = 0; }"
                        + " onTick() { this.trail.push(this.x); }",
                "onTick() { this.target = world.find('gun'); }"
                        + " onReturnToPool(cause) { if (cause !== 'prewarm') this.target = null; }",
                "onBeginPlay() { console.log('made'); this.steer = () => { this.x++; }; } onTick() { this.steer(); }",
                "onSpawnFromPool() { this.far = Infinity; this.odd = NaN; this.loop = {}; this.loop.self = this.loop; }"
            })
    void aScriptThatResetsItselfHasNoFindings(String body) {
        assertThat(auditShot(body)).isEmpty();
    }

    @Test
    void aTypeThatWasNeverReusedIsNamed() {
        var result = work.tickpool("audit", scenario("source: <<>>", FIRE, ""));

        assertThat(result.out()).contains("No findings.", "not put to the test: Gun\n");
    }

    @Test
    void aScriptErrorIsNeverACleanAudit() {
        var result = work.tickpool("audit", scenario("source: <<onTick() { throw new Error('jammed'); }>>", FIRE, ""));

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
        assertThat(findings("scripts/leak/scenario.yaml")).isNotEmpty();
    }

    @ParameterizedTest
    @ValueSource(strings = {"galaga", "pickups", "boss-phases", "tower-defence", "horde", "bulletml"})
    void theOtherExamplesHaveNoFindingsInTheirFirstTenSeconds(String example) {
        assertThat(findings("scripts/" + example + "/scenario.yaml", "--ticks=600"))
                .isEmpty();
    }
}
