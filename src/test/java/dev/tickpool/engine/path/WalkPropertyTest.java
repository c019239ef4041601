package dev.tickpool.engine.path;

import static dev.tickpool.fixture.WorldBuilder.aWorld;
import static org.assertj.core.api.Assertions.assertThat;

import dev.tickpool.fixture.WorldBuilder;
import dev.tickpool.fixture.WorldTest;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** On random levels, a walker arrives where there is a path, in the time that the path takes, and else gets as near as it can. */
@WorldTest
class WalkPropertyTest {
    private static final List<String> SHAPES = List.of(
            "shape: sphere, radius: 4",
            "shape: sphere, radius: 10",
            "shape: box, halfExtents: [10, 4, 1]",
            "shape: capsule, radius: 2, length: 3");

    static IntStream seeds() {
        return IntStream.range(0, Integer.getInteger("levels", 32));
    }

    @ParameterizedTest
    @MethodSource("seeds")
    void itArrivesIfAndOnlyIfThereIsAPath(int seed) {
        var random = new Random(seed * 7919L);
        WorldBuilder world = aWorld().importing("""
                        /** No place of a sample that it can reach is nearer. */
                        function isNearest(guard, goal) {
                          const gap = Math.hypot(guard.x - goal.x, guard.y - goal.y) - 1e-3;
                          return Array.from({ length: 60 }, (_, i) => {
                            const [angle, far] = [i * 2.4, gap * (1 - (i % 6) / 20)];
                            return { x: goal.x + far * Math.cos(angle), y: goal.y + far * Math.sin(angle) };
                          }).every((place) => world.findPath(guard, place) === null);
                        }""")
                .with("seed: " + seed)
                .scripted(
                        "Guard",
                        "collider: { %s, channel: guard, blockedBy: [wall], response: stop }"
                                .formatted(SHAPES.get(seed / 2 % 4)),
                        """
                        onSpawnFromPool() { this.start(this.roam()); }
                        *roam() {
                          const speed = %d;
                          for (let i = 0; i < 8; i++) {
                            const goal = { x: Math.random() * 200, y: Math.random() * 200 };
                            const path = world.findPath(this, goal);
                            const began = world.time;
                            const status = yield* world.navigate(this, goal, { speed });
                            const length = path?.slice(1).reduce((sum, to, j) => sum + Math.hypot(to.x - path[j].x, to.y - path[j].y), 0);
                            const late = path && world.time - began > (1.03 * length) / speed + (1 + path.length / 2) * world.dt;
                            note(status === (path ? "arrived" : "blocked") && !late ? "as planned" : `${status} ${late} ${JSON.stringify(path)}`);
                            if (!path && !isNearest(this, goal)) note("could be nearer to", JSON.stringify(goal));
                          }
                          world.stop();
                        }""".formatted(random.nextInt(100, 900)));
        for (int i = 0; i < 16; i++) {
            Obstacle obstacle = seed % 2 == 0 ? Obstacle.tile(random) : Obstacle.random(random);
            world.type("Wall" + i, obstacle.collider())
                    .actor("type: Wall%d, x: %s, y: %s, angle: %s"
                            .formatted(i, obstacle.x(), obstacle.y(), obstacle.angle()));
        }

        assertThat(world.actor("type: Guard, x: -150").run(20_000).notes())
                .hasSize(8)
                .containsOnly("as planned");
    }
}
