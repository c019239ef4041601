package dev.tickpool.scenario;

import static dev.tickpool.api.TickGroup.POST_PHYSICS;
import static dev.tickpool.api.TickGroup.POST_UPDATE_WORK;
import static dev.tickpool.api.TickGroup.PRE_PHYSICS;
import static dev.tickpool.scenario.Scenarios.EVERY_KEY;
import static dev.tickpool.scenario.Scenarios.read;
import static org.assertj.core.api.Assertions.assertThat;

import dev.tickpool.engine.spec.Blocking;
import dev.tickpool.engine.spec.Bounds;
import dev.tickpool.engine.spec.Code;
import dev.tickpool.engine.spec.ColliderSpec;
import dev.tickpool.engine.spec.ComponentSpec;
import dev.tickpool.engine.spec.Motion;
import dev.tickpool.engine.spec.PoolSpec;
import dev.tickpool.engine.spec.PoolSpec.Reuse;
import dev.tickpool.engine.spec.PoolSpec.WhenEmpty;
import dev.tickpool.engine.spec.Shape;
import dev.tickpool.engine.spec.SpawnSpec;
import dev.tickpool.engine.spec.Steering;
import dev.tickpool.engine.spec.TickSpec;
import dev.tickpool.engine.spec.TypeSpec;
import dev.tickpool.engine.spec.WorldSpec;
import dev.tickpool.text.Json;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

class ScenarioReaderTest {
    private final Scenario scenario = read(EVERY_KEY);
    private final WorldSpec world = scenario.world();

    @Test
    void anEmptyScenarioIsAnEmptyDurableWorldAtSixtyHertz() {
        Scenario empty = read("{}");

        assertThat(empty.world())
                .isEqualTo(new WorldSpec(
                        0,
                        60,
                        Bounds.NONE,
                        Map.of(),
                        Map.of(),
                        null,
                        List.of(),
                        List.of(),
                        false,
                        List.of(),
                        Map.of(),
                        null));
        assertThat(empty.ticks()).isEqualTo(600);
        assertThat(empty.durable()).isTrue();
    }

    @Test
    void theWorldsSettingsAreRead() {
        assertThat(scenario)
                .extracting(Scenario::name, Scenario::ticks, Scenario::durable)
                .containsExactly("all", 90L, false);
        assertThat(world)
                .extracting(WorldSpec::seed, WorldSpec::tickRate, WorldSpec::bounds, WorldSpec::params)
                .containsExactly(-7L, 30, new Bounds(-1, -2, -3, 1, 2, 3), Map.of("ways", 2L, "rank", 0.25));
    }

    @Test
    void aScriptlessTypeIsRead() {
        assertThat(world.types().getFirst())
                .isEqualTo(new TypeSpec(
                        "Shot",
                        null,
                        true,
                        300,
                        new Steering(-5, 400, 10),
                        1.5,
                        Map.of(),
                        true,
                        true,
                        new ColliderSpec(new Shape.Capsule(2, 9), "shot", List.of("boss"), Blocking.NONE),
                        TickSpec.DEFAULT,
                        List.of(),
                        List.of(),
                        List.of()));
    }

    @Test
    void aScriptedTypeIsReadWithItsOwnerPools() {
        TypeSpec boss = world.types().get(1);

        assertThat(boss.code()).isEqualTo(new Code.ScriptFile("boss.js"));
        assertThat(boss.poolable()).isFalse();
        assertThat(boss.keeps()).containsExactly("kills");
        assertThat(boss.tick()).isEqualTo(new TickSpec(POST_PHYSICS, POST_UPDATE_WORK, 0.5, false));
        assertThat(boss.collider().shape()).isEqualTo(new Shape.Box(1, 2, 3));
        assertThat(boss.pools())
                .containsExactly(PoolSpec.growing("gun", "Shot").sized(5, PoolSpec.UNLIMITED, WhenEmpty.GROW));
    }

    @Test
    void aComponentTakesItsTypesGroupButNoOtherTickSetting() {
        var inline = new Code.ScriptText("types.Boss.components[0].source", "export default class {}");

        assertThat(world.types().get(1).components())
                .containsExactly(
                        new ComponentSpec("aim", inline, new TickSpec(POST_PHYSICS, null, 0, true)),
                        new ComponentSpec("feet", new Code.Bean("walker"), new TickSpec(PRE_PHYSICS, null, 0, true)));
    }

    @Test
    void aPatternMayTakeItsRankFromAParam() {
        assertThat(world.types().get(2).code()).isEqualTo(new Code.Pattern("ring.xml", "shots", "boss", 0.25));
    }

    @Test
    void aPoolIsRead() {
        assertThat(world.pools())
                .containsExactly(new PoolSpec("shots", "Shot", 2, 8, WhenEmpty.RECYCLE, Reuse.LOWEST_INDEX, 2.0, true));
    }

    @Test
    void spawnsAreReadInOrder() {
        var moving = new Motion(1.0, 2.0, 3.0, 4.0, 5.0, 6.0, null, null, null, null, null);
        var steered = new Motion(null, null, null, null, null, null, 45.0, 7.0, 1.0, 8.0, 9.0);
        var args = Map.of("a", List.of(1L));

        assertThat(world.actors())
                .containsExactly(
                        new SpawnSpec(
                                "Boss",
                                null,
                                "boss",
                                moving,
                                null,
                                null,
                                false,
                                null,
                                Map.of("hp", 300L),
                                args,
                                List.of()),
                        new SpawnSpec(null, "shots", null, steered, 3.0, null, false, null, Map.of(), null, List.of()),
                        new SpawnSpec(
                                "Turret",
                                null,
                                "no",
                                Motion.NONE,
                                null,
                                "boss",
                                false,
                                null,
                                Map.of(),
                                null,
                                List.of("boss.aim")));
    }

    @Test
    void aBundleReadsBackAsTheSameWorld() {
        assertThat(read(Json.text(scenario.bundle())).world()).isEqualTo(world);
        assertThat(scenario.draft().check().world()).isEqualTo(world);
    }

    @Test
    void aPrerequisiteMayBeAnActorThatAScriptNames() {
        Scenario named = read("""
                types: { A: { source: 'world.spawn("A", { name: "wing" })' } }
                actors: [{ type: A, prerequisites: [wing, 2] }]
                """);

        assertThat(named.world().actors().getFirst().prerequisites()).containsExactly("wing", "2");
    }

    @Test
    void ownerPoolsMayFormACycleIfOneIsNotPrewarmed() {
        Scenario nested = read("types: { Slime: { pools: { young: { type: Slime } } } }");

        assertThat(nested.world().types().getFirst().pools()).containsExactly(PoolSpec.growing("young", "Slime"));
    }
}
