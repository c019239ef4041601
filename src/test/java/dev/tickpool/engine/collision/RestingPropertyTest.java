package dev.tickpool.engine.collision;

import static dev.tickpool.fixture.WorldBuilder.aWorld;
import static org.assertj.core.api.Assertions.assertThat;

import dev.tickpool.engine.actor.Actor;
import dev.tickpool.engine.actor.ActorType;
import dev.tickpool.engine.actor.Types;
import dev.tickpool.engine.collision.shape.RestingIndex;
import dev.tickpool.engine.collision.shape.Targets;
import dev.tickpool.engine.record.Observer;
import dev.tickpool.fixture.TestWorld;
import dev.tickpool.fixture.WorldBuilder;
import dev.tickpool.fixture.WorldTest;
import java.util.List;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Keeping an index of walls changes no result, whatever is done to them in between. */
@WorldTest
class RestingPropertyTest {
    private static final int TICKS = 40;

    private static final String NOTES_HITS = """
            onHit(other, hit) { note("hit", this.id, other.id, JSON.stringify(hit)); }
            onHitEnd(other) { note("end", this.id, other.id); }""";

    /** A scripted type never counts as resting, so the twin reads all of its walls every time. */
    @ParameterizedTest(name = "seed {0}, {1} walls, {3}")
    @CsvSource(delimiter = '|', textBlock = """
            1 | 80  | 3 | box, halfExtents: [1, 1]                  | { halfExtents: a > 6 ? [a, b] : [b, 20 * a] }
            2 | 80  | 3 | box, halfExtents: [1, 1], turns: true     | { halfExtents: [a, b] }
            3 | 80  | 3 | polygon, points: [[0, 0], [1, 0], [0, 1]] | { points }
            4 | 80  | 3 | capsule, radius: 1, length: 1             | { radius: b, length: a }
            5 | 40  | 3 | box, halfExtents: [1, 1], turns: true     | { halfExtents: [5 * a, b] }
            6 | 300 | 1 | box, halfExtents: [1, 1], turns: true     | { halfExtents: [a, b] }
            """)
    void wallsThatRestActAsThoseThatAreReadEachTime(
            int seed, int count, int ticksToAChange, String shape, String sizes) {
        String wall = "collider: { shape: %s, channel: wall }".formatted(shape);
        TestWorld world =
                level(seed, count, ticksToAChange, sizes).type("Wall", wall).start();
        TestWorld twin = level(seed, count, ticksToAChange, sizes)
                .scripted("Wall", wall, "")
                .start();
        ActorType walls = typeOf(world, "Wall");
        var random = new SplittableRandom(seed);
        int indexed = 0;

        for (int tick = 1; tick <= TICKS; tick++) {
            assertThat(world.step(1).notesOf(tick)).isEqualTo(twin.step(1).notesOf(tick));
            assertThat(world.hash()).as("tick %d", tick).isEqualTo(twin.hash());
            if (RestingIndex.of(walls).isReady(0)) {
                indexed++;
                checkSearches(walls, random);
            }
        }

        assertThat(indexed).as("ticks with an index, beside a moving door").isGreaterThan(TICKS / 4);
        assertThat(world.notes()).anyMatch(note -> note.startsWith("hit"));
    }

    @Test
    void theIndexOutlastsAWallThatIsRebuiltElsewhereInEveryTick() {
        TestWorld world = aWorld().type("Wall", "collider: { shape: sphere, radius: 5, channel: wall }")
                .type("Ball", "collider: { shape: sphere, radius: 1, channel: ball, blockedBy: [wall] }")
                .actor("type: Ball, x: 1000")
                .directedBy("""
                        const walls = Array.from({ length: 200 }, (_, i) => world.spawn("Wall", { x: i }));
                        for (const wall of walls) {
                          world.spawn("Wall", { x: wall.x, y: 100 });
                          wall.release();
                          yield;
                        }""")
                .run(20);
        ActorType walls = typeOf(world, "Wall");
        var random = new SplittableRandom(1);

        for (int tick = 0; tick < 100; tick++) {
            world.step(1);

            assertThat(RestingIndex.of(walls).isReady(walls.activeCount()))
                    .as("ready for less than one read of each wall")
                    .isTrue();
            checkSearches(walls, random);
        }
    }

    /** The ram pushes the first crate from 0 to 12 in tick 20, long after all have come to be indexed. */
    @Test
    void aCrateWithNoStepOfItsOwnIsHitWhereItIsPushed() {
        TestWorld world = aWorld().with("tickRate: 10")
                .type(
                        "Crate",
                        "collider: { shape: sphere, radius: 1, channel: crate, blockedBy: [ram], response: stop }")
                .type("Ram", "collider: { shape: sphere, radius: 1, channel: ram }")
                .scripted(
                        "Sensor",
                        "collider: { shape: sphere, radius: 1, channel: sensor, hits: [crate] }",
                        "onHit() { note('hit'); }")
                .actor("type: Sensor, x: 8")
                .actor("type: Ram, x: -390, vx: 200")
                .directedBy("for (let i = 0; i < 40; i++) world.spawn('Crate', { y: 10 * i });")
                .run(20);

        assertThat(world.timedNotes()).containsExactly("hit@20");
    }

    /** A child is given its parent's path in this way, with no change to its step or its velocity. */
    @Test
    void aTypeWithAPathDoesNotRest() {
        TestWorld world = aWorld().type("Rider").actor("type: Rider").run(1);

        world.simulation().observe((engine, _) -> {
            ActorType riders = engine.types().named("Rider");
            assertThat(riders.restStamp()).isNotEqualTo(ActorType.MOVING);
            riders.bodies().paths().begin(riders.bodies().active().next(0));
            assertThat(riders.restStamp()).isEqualTo(ActorType.MOVING);
            return new Observer() {};
        });
    }

    private static void checkSearches(ActorType walls, SplittableRandom random) {
        RestingIndex index = RestingIndex.of(walls);
        var all = new Targets();
        all.addAll(walls);
        for (int i = 0; i < 20; i++) {
            double left = random.nextDouble(-400, 400);
            double right = left + Math.pow(10, random.nextDouble(-1, 3));
            double bottom = random.nextDouble(-400, 400);
            double top = bottom + Math.pow(10, random.nextDouble(-1, 3));
            List<Actor> overlapping = IntStream.range(0, all.size)
                    .filter(target -> all.overlaps(target, left, right, bottom, top))
                    .mapToObj(target -> all.actors[target])
                    .toList();

            assertThat(IntStream.range(0, index.search(left, right, bottom, top))
                            .mapToObj(index::found))
                    .containsExactlyInAnyOrderElementsOf(overlapping);
        }
    }

    private static WorldBuilder level(int seed, int count, int ticksToAChange, String sizes) {
        String ball = "collider: { shape: sphere, radius: 2, %s }";
        return aWorld().with("tickRate: 10, seed: " + seed)
                .type("Door", "collider: { shape: box, halfExtents: [2, 30], channel: wall }")
                .type("Ram", "collider: { shape: sphere, radius: 12, channel: ram }")
                .scripted("Ball", ball.formatted("channel: ball, blockedBy: [wall], response: bounce"), NOTES_HITS)
                .scripted("Shot", ball.formatted("channel: shot, hits: [wall], blockedBy: [ball]"), NOTES_HITS)
                .type("Crowder", ball.formatted("channel: crowd, blockedBy: [wall, crowd]"))
                .directedBy("""
            const any = (most) => (2 * Math.random() - 1) * most;
            const place = () => ({ x: Math.round(any(200)), y: Math.round(any(200)), angle: any(180) });
            const build = (more) => {
              const [a, b] = [Math.random() < 0.1 ? 150 : 2 + Math.random() * 8, 0.5 + Math.random() * 3];
              const points = [[0, 0], [a, 0], [a, b], [b / 4, b], [0, 3 * b]];
              return world.spawn("Wall", { ...place(), collider: %s, ...more });
            };
            const walls = Array.from({ length: %d }, () => build());
            const door = world.spawn("Door", { vx: 20 });
            const movers = ["Ball", "Shot", "Crowder"].flatMap((type) =>
              Array.from({ length: 8 }, () => world.spawn(type, { ...place(), speed: 150 })));
            const briefly = (change, undo) => (change(), this.after(0.2, undo));
            const changes = [
              () => walls.push(build()),
              (wall) => (walls.splice(walls.indexOf(wall), 1), wall.release()),
              (wall) => (wall.x = movers[0].x),
              (wall) => (wall.z = 50),
              (wall) => (wall.angle += 70),
              (wall) => wall.turnToward(place(), 40),
              (wall) => (wall.collider.channel = "glass"),
              (wall) => briefly(() => (wall.collisionEnabled = false), () => (wall.collisionEnabled = true)),
              (wall) => briefly(() => (wall.vy = 300), () => (wall.vy = 0)),
              (wall) => briefly(() => {
                wall.collider.blockedBy = ["ram"];
                world.spawn("Ram", { x: wall.x, y: wall.y, vx: 100, lifeSpan: 0.2 });
              }, () => ((wall.collider.blockedBy = []), (wall.speed = 0))),
              () => build({ attachTo: door, lifeSpan: 0.2 }),
            ];
            const text = (hit) => hit && [hit.actor.id, hit.distance, hit.normal.x, hit.normal.y].join();
            const ask = () => {
              for (let i = 0; i < 6; i++) {
                const [from, to, kind] = [place(), place(), i %% 2 ? "Wall" : { channel: "wall" }];
                if (i === 0) to.y = from.y;
                const shape = i < 3 ? { shape: "sphere", radius: 15 } : { shape: "capsule", radius: 2, length: 40 };
                note(world.raycastAll(from, to, kind).map(text).join(" "));
                note(text(world.shapeCast(shape, from, to, kind)), world.overlap(shape, from, kind).map((it) => it.id));
                note(world.nearest(from, kind).id, world.within(from, 40, kind).map((it) => it.id));
              }
            };
            const period = %d;
            for (let tick = 0; ; tick++) {
              yield;
              ask();
              if (tick %% period === 0) {
                changes[(tick / period) %% changes.length](walls[Math.floor(Math.random() * walls.length)]);
                ask();
              }
              for (const mover of movers) if (Math.hypot(mover.x, mover.y) > 250) Object.assign(mover, place());
            }""".formatted(sizes, count, ticksToAChange));
    }

    private static ActorType typeOf(TestWorld world, String name) {
        record Peek(Types types) implements Observer {}
        return world.simulation()
                .observe((engine, _) -> new Peek(engine.types()))
                .types()
                .named(name);
    }
}
