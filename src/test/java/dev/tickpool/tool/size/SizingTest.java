package dev.tickpool.tool.size;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tickpool.job.Workspace;
import dev.tickpool.text.Node;
import java.nio.file.Path;
import java.util.List;
import java.util.SplittableRandom;
import java.util.stream.LongStream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class SizingTest {
    private static final String VOLLEYS = """
            ticks: 120
            types:
              Shot: { lifeSpan: 1 }
              Boss:
                source: <<onSpawnFromPool() {
                  this.every(0.01, () => { for (let i = 0; i < 5; i++) world.pool("shots").spawn({}); });
                }>>
            pools:
              shots: { type: Shot, %s }
            actors: [{ type: Boss }]
            """;

    private Workspace work;

    @BeforeEach
    void openFolder(@TempDir Path folder) {
        work = new Workspace(folder);
    }

    private Node pools(String yaml, String seeds) {
        var result = work.tickpool("size", work.scenario(yaml), "--seeds", seeds, "--json");
        assertThat(result.status()).as(result.err()).isZero();
        return result.json().get("pools");
    }

    private static List<String> findings(Node pool) {
        return pool.get("findings").items().stream()
                .map(finding -> finding.get("kind").text())
                .toList();
    }

    @Test
    void aHundredVolleysASecondOfFiveShotsThatLiveASecondNeedFiveHundred() {
        var shots = pools(VOLLEYS.formatted("size: 200, whenEmpty: recycle"), "1..2")
                .get("shots");

        assertThat(shots.object())
                .containsEntry("needed", 500L)
                .containsEntry("p50", 500L)
                .containsEntry("peakSeed", 1L)
                .containsEntry("peakTick", 60L)
                .containsEntry("confirmed", true);
        assertThat(findings(shots)).isEmpty();
        // Of each seed's 1,000 shots, all but the first 200 take a live one's slot.
        assertThat(shots.get("configured").object())
                .containsEntry("recycled", 2 * 800L)
                .containsEntry("seedsShort", 2L)
                .containsEntry("neverUsed", 0L);
    }

    @Test
    void theReportSaysWhatToChange() {
        var small = work.tickpool("size", work.scenario(VOLLEYS.formatted("size: 50, whenEmpty: fail")), "--seeds=1");
        var large = work.tickpool("size", work.scenario(VOLLEYS.formatted("size: 640")), "--seeds=1");

        assertThat(small.out())
                .containsPattern("shots +50 +fail +900 +0 +1 +0")
                .contains("raise the size from 50 to 500");
        assertThat(large.out())
                .containsPattern("shots +640 +grow +0 +0 +0 +140")
                .contains("lower the size from 640 to 500");
    }

    @Test
    void thePageGivesTheTerminalsAdviceAndPlotsTheBusiestOwnerAgainstOneOwnersSize() {
        var result = work.tickpool("size", work.scenario("""
                ticks: 2
                types:
                  Shot: {}
                  Ship:
                    pools: { gun: { type: Shot, size: 4, whenEmpty: fail } }
                    source: <<onSpawnFromPool() { for (let i = 0; i < 3; i++) this.pool("gun").spawn({}); }>>
                actors: [{ type: Ship }, { type: Ship }]
                """), "--seeds=1", "--report", "./size.html");

        String advice = "Ship.gun: lower the size from 4 to 3 for each owner.";
        assertThat(result.out()).contains(advice).doesNotContain("Ship: ");
        assertThat(work.read("size.html"))
                .contains(advice, "\"active\":[3,3,3],\"size\":[4,4,4]")
                .doesNotContain("Ship: ");
    }

    @Test
    void percentilesCoverTheirShareOfTheSeeds() {
        long[] bursts = LongStream.rangeClosed(1, 20)
                .map(seed -> 1 + (long) (new SplittableRandom(seed).nextDouble() * 100))
                .toArray();
        long[] sorted = LongStream.of(bursts).sorted().toArray();

        var shots = pools("""
                ticks: 1
                types:
                  Shot: {}
                  Gun:
                    source: <<onSpawnFromPool() {
                      for (let n = 1 + Math.floor(Math.random() * 100); n > 0; n--) world.spawn("Shot");
                    }>>
                actors: [{ type: Gun }]
                """, "1..20").get("Shot");

        assertThat(shots.object())
                .containsEntry("p50", sorted[9])
                .containsEntry("p95", sorted[18])
                .containsEntry("p99", sorted[19])
                .containsEntry("needed", sorted[19])
                .containsEntry("peaks", LongStream.of(bursts).boxed().toList())
                .containsEntry("confirmed", true);
        assertThat(bursts[(int) shots.get("peakSeed").number() - 1]).isEqualTo(sorted[19]);
    }

    @Test
    void anOwnerPoolIsSizedForItsBusiestOwner() {
        var gun = pools("""
                ticks: 5
                types:
                  Shot: {}
                  Ship:
                    fields: { shots: 0 }
                    pools: { gun: { type: Shot, size: 4, whenEmpty: fail } }
                    source: <<onSpawnFromPool() { for (let i = 0; i < this.shots; i++) this.pool("gun").spawn({}); }>>
                actors: [{ type: Ship, fields: { shots: 3 } }, { type: Ship, fields: { shots: 7 } }]
                """, "1").get("Ship.gun");

        assertThat(gun.object())
                .containsEntry("needed", 7L)
                .containsEntry("perOwner", true)
                .containsEntry("confirmed", true);
        assertThat(gun.get("configured").object()).containsEntry("refused", 3L);
        assertThat(gun.get("use").get("most").items()).map(Node::number).containsOnly(7.0);
    }

    @Test
    void aFixedPoolKeepsItsCapAndSoLimitsThePoolsThatItFeeds() {
        var pools = pools("""
                ticks: 5
                types:
                  Shot: {}
                  Drone: { source: <<onSpawnFromPool() { world.spawn("Shot"); world.spawn("Shot"); }>> }
                  Hive: { source: <<onSpawnFromPool() { for (let i = 0; i < 10; i++) world.spawn("Drone"); }>> }
                pools:
                  drones: { type: Drone, size: 3, whenEmpty: fail, fixed: true }
                actors: [{ type: Hive }]
                """, "1");

        assertThat(pools.get("drones").object()).containsEntry("needed", 3L).containsEntry("fixed", true);
        assertThat(pools.get("Shot").object()).containsEntry("needed", 6L);
    }

    @Test
    void poolsThatScriptsDeclareOrNeverUseAreSizedToo() {
        var pools = pools("""
                ticks: 5
                types:
                  Shot: {}
                  Gun:
                    source: <<onSpawnFromPool() {
                      world.declarePool("late", { type: "Shot", size: 2, whenEmpty: "fail" });
                      for (let i = 0; i < 9; i++) world.pool("late").spawn({});
                    }>>
                pools:
                  spare: { type: Shot, size: 30 }
                actors: [{ type: Gun }]
                """, "1");

        assertThat(pools.get("late").object()).containsEntry("needed", 9L).containsEntry("confirmed", true);
        assertThat(pools.get("late").get("configured").object())
                .containsEntry("size", 2L)
                .containsEntry("refused", 7L);
        assertThat(pools.get("spare").object()).containsEntry("needed", 0L);
        assertThat(pools.get("spare").get("configured").object()).containsEntry("neverUsed", 30L);
    }

    @Test
    void aScriptMayCountOnPrewarmingInAPoolThatNeverGrows() {
        var shots = pools("""
                ticks: 5
                types:
                  Shot: { source: <<onReturnToPool() { this.trail = []; } onTick() { this.trail.push(1); }>> }
                  Gun: { source: <<onSpawnFromPool() { for (let i = 0; i < 9; i++) world.spawn("Shot"); }>> }
                pools:
                  shots: { type: Shot, size: 2, whenEmpty: fail }
                actors: [{ type: Gun }]
                """, "1").get("shots");

        assertThat(shots.object()).containsEntry("needed", 9L).containsEntry("confirmed", true);
    }

    @Test
    void aScriptThatReadsThePoolsSizeIsNotConfirmed() {
        var shots = pools("""
                ticks: 5
                types:
                  Shot: {}
                  Gun: { source: <<onTick() { world.pool("shots").spawn({ x: world.pool("shots").size }); }>> }
                pools:
                  shots: { type: Shot }
                actors: [{ type: Gun }]
                """, "1").get("shots");

        assertThat(shots.object()).containsEntry("needed", 5L).containsEntry("confirmed", false);
        assertThat(findings(shots)).containsExactly("dependsOnReuse");
    }

    @Test
    void stateKeptBetweenLivesIsAFindingEvenWhereEverySizeHandsOutTheSameSlots() {
        var shots = pools("""
                ticks: 30
                types:
                  Shot: { lifeSpan: 0.05, source: <<lives = 0; onSpawnFromPool() { this.x = ++this.lives; }>> }
                  Gun: { source: <<onTick() { world.spawn("Shot"); }>> }
                actors: [{ type: Gun }]
                """, "1").get("Shot");

        assertThat(findings(shots)).containsExactly("dependsOnReuse");
    }

    @Test
    void aScriptThatFailsOnlyWhenRefusedIsStillSized() {
        var result = work.tickpool("size", work.scenario("""
                ticks: 5
                types:
                  Shot: {}
                  Gun: { source: <<onTick() { world.spawn("Shot").x = 1; }>> }
                pools:
                  shots: { type: Shot, size: 2, whenEmpty: fail }
                actors: [{ type: Gun }]
                """), "--seeds=1", "--json");

        assertThat(result.status()).isZero();
        assertThat(result.json().get("pools").get("shots").object())
                .containsEntry("needed", 5L)
                .containsEntry("confirmed", true);
        assertThat(result.json().get("configuredErrors").items()).hasSize(1);
        assertThat(result.json().get("pools").get("shots").get("configured").object())
                .containsEntry("refused", 1L)
                .containsEntry("seedsShort", 1L)
                .containsEntry("seedsCrashed", 1L);
    }

    @Test
    void aRefusalThatCrashesASeedBeforeItsFirstTickIsCountedToo() {
        var result = work.tickpool("size", work.scenario("""
                ticks: 5
                types:
                  Shot: {}
                  Gun: { source: <<onSpawnFromPool() { for (let i = 0; i < 3; i++) world.spawn("Shot").x = 1; }>> }
                pools:
                  shots: { type: Shot, size: 2, whenEmpty: fail }
                actors: [{ type: Gun }]
                """), "--seeds=1..3");

        assertThat(result.out())
                .containsPattern("shots +2 +fail +3 +0 +3 +0 +3")
                .contains("3 seeds crashed with these sizes");
    }

    @Test
    void seedsThatFailAreNamedAndTheRestAreStillSized() {
        var failing = LongStream.rangeClosed(1, 8)
                .filter(seed -> new SplittableRandom(seed).nextDouble() < 0.5)
                .boxed()
                .toList();

        var result = work.tickpool("size", work.scenario("""
                ticks: 1
                types:
                  Gun: { source: <<onTick() { if (Math.random() < 0.5) throw new Error("jammed"); }>> }
                actors: [{ type: Gun }]
                """), "--seeds=1..8", "--json");

        assertThat(result.status()).isEqualTo(2);
        assertThat(result.err()).contains("seed " + failing.getFirst() + ": ", "jammed");
        assertThat(result.json().get("errors").items())
                .map(error -> error.get("seed").data())
                .isEqualTo(failing);
        assertThat(result.json().get("seeds").items()).hasSize(8 - failing.size());
    }
}
