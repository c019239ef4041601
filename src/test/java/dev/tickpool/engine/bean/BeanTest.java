package dev.tickpool.engine.bean;

import static dev.tickpool.fixture.WorldBuilder.aWorld;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatExceptionOfType;
import static org.assertj.core.api.Assertions.within;

import dev.tickpool.api.Actor;
import dev.tickpool.api.ActorKind;
import dev.tickpool.api.CastHit;
import dev.tickpool.api.Collidable;
import dev.tickpool.api.Navigation;
import dev.tickpool.api.Point;
import dev.tickpool.api.Poolable;
import dev.tickpool.api.QueryShape;
import dev.tickpool.api.ReturnCause;
import dev.tickpool.api.SpawnOptions;
import dev.tickpool.api.Tickable;
import dev.tickpool.api.WalkOptions;
import dev.tickpool.engine.Subsystems;
import dev.tickpool.engine.error.Refusal;
import dev.tickpool.engine.error.ScriptError;
import dev.tickpool.fixture.TestWorld;
import dev.tickpool.fixture.WorldBuilder;
import dev.tickpool.fixture.WorldTest;
import dev.tickpool.text.Words;
import dev.tickpool.world.Assembler;
import dev.tickpool.world.RunOptions;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.SplittableRandom;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import org.junit.jupiter.api.Test;

/** A type whose behaviour is a Java bean follows the same rules as one with a script. */
@WorldTest
class BeanTest {
    private static final Assembler WITH_BEANS = new Assembler(Subsystems.standard(), _ -> Drone::new);

    /** What every drone does in the running test, given the name of the hook. */
    private static BiConsumer<String, Actor> conduct;

    private static final class Drone implements Poolable, Tickable, Collidable {
        private int lives;

        @Override
        public void onBeginPlay(Actor actor) {
            conduct.accept("begin", actor);
        }

        @Override
        public void onSpawnFromPool(Actor actor, Map<String, Object> args) {
            conduct.accept("life " + ++lives + " " + args, actor);
        }

        @Override
        public void onReturnToPool(Actor actor, ReturnCause cause) {
            conduct.accept(Words.of(cause), actor);
        }

        @Override
        public void onDestroy(Actor actor) {
            conduct.accept("destroy", actor);
        }

        @Override
        public void onTick(Actor actor, double dt) {
            conduct.accept("tick " + dt, actor);
        }

        @Override
        public void onHit(Actor actor, Actor other) {
            conduct.accept("hit by " + other.type(), actor);
        }

        @Override
        public void onHitEnd(Actor actor, Actor other) {
            conduct.accept("left by " + other.type(), actor);
        }
    }

    private static WorldBuilder drones(String keys) {
        return aWorld().with("tickRate: 10").type("Drone", "bean: drone, " + keys);
    }

    private static TestWorld sayingEveryHook(WorldBuilder builder) {
        conduct = (hook, actor) -> actor.world().log(hook);
        return builder.start(WITH_BEANS, RunOptions.DEFAULT);
    }

    private static TestWorld on(String hook, Consumer<Actor> act, WorldBuilder builder) {
        conduct = (running, actor) -> {
            if (running.startsWith(hook)) {
                act.accept(actor);
            }
        };
        return builder.start(WITH_BEANS, RunOptions.DEFAULT);
    }

    @Test
    void aSlotKeepsItsBeanFromLifeToLife() {
        var world = sayingEveryHook(drones("")
                .pool("drones", "type: Drone, size: 1")
                .directedBy("world.spawn('Drone').release(); world.spawn('Drone', { args: { wave: 'a' } });"));

        assertThat(world.step(1).notes())
                .containsExactly("begin", "prewarm", "life 1 {}", "released", "life 2 {wave=a}", "tick 0.1");
    }

    @Test
    void aBeanChangesItsChannels() {
        var level = drones("collider: { shape: sphere, radius: 1, channel: drone, blockedBy: [wall] }")
                .type("Wall", "collider: { shape: box, halfExtents: [1, 1], channel: wall }")
                .actor("type: Wall, x: 5")
                .actor("type: Drone, vx: 100");
        conduct = (hook, drone) -> {
            if (hook.startsWith("life")) {
                drone.setChannel("ghost");
                drone.setHits(drone.blockedBy());
                drone.setBlockedBy(List.of());
            } else if (hook.startsWith("left")) {
                drone.world().log(drone.channel() + " " + drone.hits() + " " + drone.blockedBy() + " " + drone.x());
            }
        };

        assertThat(level.start(WITH_BEANS, RunOptions.DEFAULT).step(1).notes()).containsExactly("ghost [wall] [] 10.0");
    }

    @Test
    void aBeanCastsShapesAndFindsItsParent() {
        var level = drones("collider: { shape: sphere, radius: 1, channel: drone }")
                .type("Wall", "collider: { shape: box, halfExtents: [1, 1], channel: wall }")
                .actor("type: Wall, name: near, x: 8")
                .actor("type: Wall, name: far, x: 16")
                .actor("type: Drone, name: drone, x: -8, attachTo: near");
        var answers = new ArrayList<Object>();
        Consumer<Actor> ask = drone -> {
            var world = drone.world();
            var kind = ActorKind.channels("wall", "drone");
            var ball = new QueryShape.Sphere(3);
            CastHit hit = world.shapeCast(ball, drone, Point.of(32, 0), kind);
            answers.addAll(List.of(hit.actor().name(), hit.position(), hit.distance(), hit.normal()));
            answers.add(world.shapeCast(ball, drone, Point.of(32, 0), kind, List.of(hit.actor()))
                    .distance());
            answers.add(names(world.overlap(new QueryShape.Capsule(1, 9, 180), Point.of(10, 0), kind)));
            answers.add(names(world.overlap(new QueryShape.Box(7, 1, 0), drone, kind)));
            answers.add(names(world.all(kind)));
            answers.add(world.parentOf(drone).name());
            assertThat(world.parentOf(hit.actor())).isNull();
            assertThatExceptionOfType(Refusal.class)
                    .isThrownBy(() -> world.overlap(new QueryShape.Sphere(-1), drone, kind));
        };

        on("life", ask, level);

        assertThat(answers)
                .containsExactly(
                        "near",
                        Point.of(4, 0),
                        4.0,
                        Point.of(-1, 0),
                        12.0,
                        "near drone",
                        "near",
                        "near far drone",
                        "near");
    }

    private static String names(List<Actor> actors) {
        return String.join(" ", actors.stream().map(Actor::name).toList());
    }

    @Test
    void aBeanBuildsAWallAndBouncesOffIt() {
        var level = drones(
                        "collider: { shape: sphere, radius: 1, channel: drone, blockedBy: [wall], response: bounce }")
                .type("Wall", "collider: { shape: box, halfExtents: [1, 1], channel: wall }")
                .actor("type: Drone, name: drone, vx: 100");
        conduct = (hook, drone) -> {
            if (hook.startsWith("life")) {
                drone.world().spawn("Wall", SpawnOptions.at(10, 20).halfExtents(2, 30, 0));
            } else if (hook.contains("Wall")) {
                drone.world().log(hook);
            }
        };

        var world = level.start(WITH_BEANS, RunOptions.DEFAULT).step(1);

        assertThat(world.notes()).containsExactly("hit by Wall", "left by Wall");
        assertThat(world.actor("drone").x()).isCloseTo(7 - 3, within(1e-9));
    }

    @Test
    void aBeanSteersPausesATimerAndEmptiesAPool() {
        var level = drones("").type("Shot").pool("shots", "type: Shot").actor("pool: shots");
        var world = on(
                        "life",
                        drone -> {
                            drone.setAcceleration(100);
                            drone.setMaxSpeed(15);
                            var shots = drone.world().pool("shots");
                            var timer = drone.after(0.1, shots::releaseAll);
                            timer.pause();
                            drone.after(0.2, () -> {
                                drone.world()
                                        .log(timer.timeLeft() + " "
                                                + shots.activeActors().size());
                                timer.resume();
                            });
                        },
                        level.actor("type: Drone, name: drone"))
                .step(3);

        assertThat(world.notes()).containsExactly("0.1 1");
        assertThat(world.pool("shots").active()).isZero();
        assertThat(world.actor("drone").x()).isEqualTo(1 + 1.5 + 1.5);
    }

    @Test
    void aTypeThatIsNotPoolableGetsANewBeanForEachLife() {
        var world = sayingEveryHook(
                drones("poolable: false").directedBy("world.spawn('Drone').release(); world.spawn('Drone');"));

        assertThat(world.notes()).containsExactly("begin", "life 1 {}", "released", "destroy", "begin", "life 1 {}");
    }

    @Test
    void beansAndScriptsShareOneTickOrderAndHitEachOther() {
        var world = sayingEveryHook(drones("collider: { shape: sphere, radius: 1, channel: a, hits: [a] }")
                .scripted("Ant", "collider: { shape: sphere, radius: 1, channel: a }, returnOnHit: true", """
                        onTick() { note("ant"); }
                        onHit(other) { note("ant hit by", other.type); }""")
                .scripted("Eel", "onTick() { note('eel'); }")
                .actor("type: Eel")
                .actor("type: Drone")
                .actor("type: Ant"));

        assertThat(world.step(1).notesOf(1))
                .containsExactly("ant", "tick 0.1", "eel", "hit by Ant", "ant hit by Drone", "left by Ant");
    }

    @Test
    void aBeanAndAScriptSeeEachOthersChangesAtOnce() {
        Consumer<Actor> shove = drone -> {
            Actor eel = drone.world().find("eel");
            drone.setField("hp", ((Number) eel.field("hp")).longValue() + 1);
            drone.setPosition(eel.x(), 0, 0);
            eel.setVelocity(10, 0, 0);
            eel.setField("hp", 0);
        };
        var world = on(
                "tick",
                shove,
                drones("fields: { hp: 0 }")
                        .scripted("Ant", "onTick() { Object.assign(world.find('eel'), { x: 7, hp: 4 }); }")
                        .scripted("Eel", "fields: { hp: 1 }", """
                        onTick() { const [drone] = world.all("Drone"); note(drone.x, drone.hp, this.vx, this.hp); }""")
                        .actor("type: Ant")
                        .actor("type: Drone")
                        .actor("type: Eel, name: eel"));

        assertThat(world.step(1).notes()).containsExactly("7 5 10 0");
        assertThat(world.actor("eel").x()).isEqualTo(8);
    }

    @Test
    void aBeansTimersAndListenersEndWithItsLife() {
        Consumer<Actor> fire = drone -> {
            var shots = drone.world().pool("shots");
            shots.onDespawn((shot, cause) -> drone.world().log(cause + " at " + shot.x()));
            drone.every(0.1, () -> shots.spawn(SpawnOptions.at(1, 0).speed(10).lifeSpan(0.2)));
        };
        var world = on(
                "life",
                fire,
                drones("lifeSpan: 0.4").type("Shot").pool("shots", "type: Shot").actor("type: Drone"));

        assertThat(world.step(10).timedNotes()).containsExactly("LIFE_SPAN at 3.0@3");
        assertThat(world.pool("shots").spawned()).isEqualTo(3);
    }

    @Test
    void aBeanIsHeldWhileItsHookRuns() {
        Consumer<Actor> split = drone -> {
            drone.release();
            drone.world()
                    .log("slot "
                            + drone.world().spawn("Drone", SpawnOptions.NONE).poolIndex());
        };

        assertThat(on("tick", split, drones("").actor("type: Drone")).step(2).notes())
                .containsExactly("slot 1", "slot 0");
    }

    @Test
    void aBeanDrawsFromTheSameRandomNumbersAsScripts() {
        var world = on(
                "life",
                drone -> drone.world().setMetric("second", drone.world().random()),
                drones("").directedBy("Math.random(); world.spawn('Drone');"));

        assertThat(world.metric("second"))
                .isEqualTo(new SplittableRandom(0).doubles(2).toArray()[1]);
    }

    @Test
    void aBeanThatIsBeingCreatedMayNotTouchTheWorld() {
        assertThatExceptionOfType(ScriptError.class)
                .isThrownBy(() ->
                        on("begin", drone -> drone.world().random(), drones("").actor("type: Drone")))
                .withMessageContaining("onSpawnFromPool");
    }

    @Test
    void whatABeanThrowsNamesItsActorAndTick() {
        var world = on(
                "tick",
                _ -> {
                    throw new IllegalStateException("no fuel");
                },
                drones("").actor("type: Drone, name: d"));

        assertThatExceptionOfType(ScriptError.class)
                .isThrownBy(() -> world.step(1))
                .withMessageContaining("no fuel")
                .returns(1L, ScriptError::tick)
                .returns(new ScriptError.Culprit(1, "d", "Drone"), ScriptError::actor);
    }

    @Test
    void withoutASpringApplicationABeanIsRefused() {
        assertThatExceptionOfType(Refusal.class).isThrownBy(drones("")::start).withMessageContaining("Spring");
    }

    @Test
    void aBeanHasTheTablesAndItsRowsFields() {
        var level = drones("row: drones.Scout")
                .with("tables: { drones: [{ name: Scout, hp: 3 }] }")
                .actor("type: Drone");

        var world = on(
                "life",
                drone -> drone.world()
                        .log(drone.field("hp") + " " + drone.world().tables()),
                level);

        assertThat(world.notes()).containsExactly("3 {drones=[{name=Scout, hp=3}]}");
    }

    @Test
    void aBeanFindsAPathAndWalksIt() {
        var walks = new ArrayList<Navigation>();
        var paths = new ArrayList<List<Point>>();
        conduct = (hook, actor) -> {
            if (hook.startsWith("life")) {
                paths.add(actor.world().findPath(actor, Point.of(80, 0), 0, List.of("wall")));
                walks.add(actor.world().navigate(actor, Point.of(0, -12), WalkOptions.atSpeed(50)));
            }
        };

        var world = drones("")
                .type("Wall", "collider: { shape: polygon, points: [[0, 30], [-1, -90], [1, -90]], channel: wall }")
                .actor("type: Wall, x: 40")
                .actor("type: Drone, name: drone")
                .start(WITH_BEANS, RunOptions.DEFAULT)
                .step(2);

        assertThat(paths.getFirst())
                .extracting(point -> Math.round(point.x()) + "," + Math.round(point.y()))
                .containsExactly("0,0", "40,30", "80,0");
        assertThat(world.actor("drone").y()).isEqualTo(-10);
        assertThat(walks.getFirst().path()).containsExactly(Point.of(0, -12));
        world.step(1);
        assertThat(walks.getFirst().status()).isEqualTo(Navigation.Status.ARRIVED);
    }

    @Test
    void aTimeScaleSlowsABeansDtAndTimers() {
        conduct = (hook, actor) -> {
            if (hook.startsWith("life")) {
                actor.world().setTimeScale(actor, 0.5);
                actor.after(
                        0.1, () -> actor.world().log("timer " + actor.world().timeScale(actor)));
            } else if (hook.startsWith("tick")) {
                actor.world().log(hook);
            }
        };

        var world = drones("")
                .actor("type: Drone")
                .start(WITH_BEANS, RunOptions.DEFAULT)
                .step(2);

        assertThat(world.timedNotes()).containsExactly("tick 0.05@1", "tick 0.05@2", "timer 0.5@2");
    }
}
