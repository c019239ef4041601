package dev.tickpool.scenario;

import static dev.tickpool.scenario.Scenarios.EVERY_KEY;
import static dev.tickpool.scenario.Scenarios.errorOf;
import static org.assertj.core.api.Assertions.assertThat;

import dev.tickpool.engine.spec.Code;
import dev.tickpool.engine.spec.WorldSpec;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

class DraftTest {
    private final Draft draft = Scenarios.draft(EVERY_KEY);

    private WorldSpec with(String assignment) {
        return draft.set(assignment).check().world();
    }

    @Test
    void aValueIsReadAsYaml() {
        assertThat(with("params.ways=5").params()).containsEntry("ways", 5L);
        assertThat(with("params.ways='5'").params()).containsEntry("ways", "5");
        assertThat(with("params.ways=a=b").params()).containsEntry("ways", "a=b");
        assertThat(with("params.ways=[1, true]").params()).containsEntry("ways", List.of(1L, true));
    }

    @Test
    void anOverrideLeavesTheDraftItCameFromAlone() {
        with("params.ways=5");

        assertThat(draft.check().world().params()).containsEntry("ways", 2L);
    }

    @Test
    void objectsOnTheWayAreMade() {
        assertThat(with("params.boss.phase=2").params()).containsEntry("boss", Map.of("phase", 2L));
    }

    @Test
    void anItemGoesByItsIndexOrItsName() {
        for (String key : List.of("actors.0.x", "actors[0].x", "actors.boss.x")) {
            assertThat(with(key + "=9").actors().getFirst().motion().x()).isEqualTo(9);
        }
    }

    @Test
    void anOwnerPoolGoesByItsNameInTheSummary() {
        assertThat(with("pools.Boss.gun.size=9")
                        .types()
                        .get(1)
                        .pools()
                        .getFirst()
                        .size())
                .isEqualTo(9);
    }

    @Test
    void anExpectationGoesByItsWholePath() {
        List<Expectation> expect = draft.set("expect.metrics.hits.max=9")
                .set("expect.pools.shots.idle=1")
                .check()
                .expect();

        assertThat(expect).extracting(Expectation::expected).containsExactly(Map.of("min", 1L, "max", 9L), 0L, 1L);
        assertThat(expect.getLast().path()).isEqualTo("pools.shots.idle");
    }

    @Test
    void nullGivesAKeyItsDefaultAgain() {
        assertThat(with("tickRate=null").tickRate()).isEqualTo(60);
    }

    @Test
    void anOverrideDoesNotReachOtherUsesOfAnAlias() {
        Draft aliased = Scenarios.draft("params: { a: &v { n: 1 }, b: *v }");

        assertThat(aliased.set("params.a.n=2").check().world().params())
                .isEqualTo(Map.of("a", Map.of("n", 2L), "b", Map.of("n", 1L)));
    }

    @Test
    void aFaultyOverrideIsBlamedRatherThanTheFile() {
        assertThat(errorOf(() -> with("pools.shots.sise=1")))
                .hasMessage("pools.shots.sise=1: pools.shots.sise: unknown key 'sise'; did you mean 'size'?");
        assertThat(errorOf(() -> with("pools.shot.size=1")).reason()).contains("did you mean 'shots'");
        assertThat(errorOf(() -> with("types.Bos.speed=1")).reason()).contains("did you mean 'Boss'");
        assertThat(errorOf(() -> with("actors.7.x=1")).reason()).contains("no item");
        assertThat(errorOf(() -> with("seed.low=1")).reason()).contains("one value");
        assertThat(errorOf(() -> with("params..a=1")).reason()).contains("not a path");
        assertThat(errorOf(() -> with("params.a=[1")).reason()).contains("not valid YAML");
        assertThat(errorOf(() -> with("seed")).reason()).contains("KEY=VALUE");
    }

    @Test
    void changedFilesReplaceScriptsInFilesAndInPlace() {
        String label = "types.Boss.components[0].source";

        WorldSpec world = draft.withFiles(Map.of("./boss.js", "// new", label, "// aim"))
                .check()
                .world();

        assertThat(world.files()).containsEntry("boss.js", "// new").containsKey("ring.xml");
        assertThat(world.types().get(1).components().getFirst().code()).isEqualTo(new Code.ScriptText(label, "// aim"));
    }
}
