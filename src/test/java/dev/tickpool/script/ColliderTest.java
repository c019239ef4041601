package dev.tickpool.script;

import static dev.tickpool.fixture.WorldBuilder.aWorld;
import static org.assertj.core.api.Assertions.assertThat;

import dev.tickpool.fixture.WorldBuilder;
import dev.tickpool.fixture.WorldTest;
import org.junit.jupiter.api.Test;

@WorldTest
class ColliderTest {
    private static final String NOTE_HITS = """
            onHit(other, { x, y, z, normal }) { note(this.type, x, y, z, "normal", normal.x, normal.y, normal.z); }
            onHitEnd() { note("end"); }""";

    private final WorldBuilder world = aWorld().with("tickRate: 10")
            .type("Rock", "collider: { shape: sphere, radius: 3, channel: rock }")
            .type("Crate", "collider: { shape: box, halfExtents: [2, 2, 2], channel: rock }");

    @Test
    void aHitGivesEachSideItsOwnPositionAtImpactAndANormalTowardsIt() {
        // The centres are 5 apart when they are 4 apart in x, which is at 0.8 of the tick.
        var run = world.scripted("A", "collider: { shape: sphere, radius: 2, channel: a, hits: [b] }", NOTE_HITS)
                .scripted("B", "collider: { shape: sphere, radius: 3, channel: b }", NOTE_HITS)
                .actor("type: A, vx: 150")
                .actor("type: B, x: 20, y: 3, vx: -50")
                .run(1);

        assertThat(run.notes()).containsExactly("A 12 0 0 normal -0.8 -0.6 0", "B 16 3 0 normal 0.8 0.6 0");
    }

    @Test
    void theNormalOfABoxIsThatOfItsFaceOrPointsFromItsEdge() {
        var run = world.scripted("Ball", "collider: { shape: sphere, radius: 5, channel: b, hits: [rock] }", NOTE_HITS)
                .actor("type: Crate")
                .actor("type: Ball, x: 1, y: 10, vy: -50")
                .actor("type: Ball, x: 10, y: -5, vx: -50")
                .run(1);

        assertThat(run.notes()).containsExactly("Ball 1 7 0 normal 0 1 0", "Ball 6 -5 0 normal 0.8 -0.6 0");
    }

    @Test
    void aRadiusThatGrowsBeginsContactsAndOneThatShrinksEndsThem() {
        var run = world.scripted("Aura", "collider: { shape: sphere, radius: 1, channel: a, hits: [rock] }", """
                        onHit(other) { note("hit", other.name); }
                        onHitEnd(other) { note("end", other.name); }
                        onTick() { this.collider.radius = [6.9, 7, 17, 7][world.tick - 1]; }""")
                .actor("type: Aura")
                .actor("type: Rock, name: near, x: 10")
                .actor("type: Rock, name: far, y: 20")
                .run(4);

        assertThat(run.timedNotes()).containsExactly("hit near@2", "hit far@3", "end far@4");
    }

    @Test
    void aWrittenSizeIsOneActorsAndLastsOneLife() {
        var run = world.directedBy("""
                        const [first, other] = [world.spawn("Crate"), world.spawn("Crate")];
                        first.collider.halfExtents = [4, 5, 6];
                        note(first.collider.shape, first.collider.channel, first.collider.halfExtents);
                        note(other.collider.halfExtents);
                        first.release();
                        note(world.spawn("Crate").collider.halfExtents, this.collider);""").start();

        assertThat(run.notes()).containsExactly("box rock 4,5,6", "2,2,2", "2,2,2 null");
    }

    @Test
    void aNegativeSizeIsAnError() {
        var error =
                world.directedBy("world.spawn('Rock').collider.radius = -1;").failure();

        assertThat(error.reason()).contains("radius");
    }

    @Test
    void overlappingGivesTheCurrentContactsInSpawnOrder() {
        var run = world.scripted("Aura", """
                        collider: { shape: sphere, radius: 5, channel: a, hits: [rock] }, tick: { group: postPhysics }""", """
                        onTick() {
                          note(this.overlapping().map((other) => other.name));
                          if (world.tick === 2) world.find("stays").release();
                        }""")
                .actor("type: Rock, name: passes, x: -27, vx: 100")
                .actor("type: Aura")
                .actor("type: Crate, name: stays, x: 6")
                .run(4);

        assertThat(run.notes()).containsExactly("stays", "passes,stays", "passes", "");
    }

    @Test
    void aCapsuleStartsAtItsActorAndRunsAlongItsAngle() {
        var run = world.type("Laser", "collider: { shape: capsule, radius: 1, length: 100, channel: l, hits: [rock] }")
                .actor("type: Rock, name: beside, x: 3.9, y: 50")
                .actor("type: Rock, name: wide, x: 4.1, y: 50")
                .actor("type: Rock, name: tip, y: 103.9")
                .actor("type: Rock, name: beyond, y: 104.1")
                .actor("type: Rock, name: behind, y: -4.1")
                .actor("type: Crate, name: east, x: 50, y: 2.9")
                .directedBy("""
                        const laser = world.spawn("Laser", { angle: 90 });
                        const look = () => note(laser.overlapping().map((other) => other.name));
                        yield;
                        look();
                        laser.collider.length = 60;
                        yield;
                        look();
                        laser.angle = 0;
                        yield;
                        look();""")
                .run(3);

        assertThat(run.notes()).containsExactly("beside,tip", "beside", "east");
    }

    @Test
    void aFastShotCannotTunnelThroughACapsule() {
        var run = world.type("Laser", "collider: { shape: capsule, radius: 1, length: 100, channel: laser }")
                .scripted("Shot", "collider: { shape: sphere, radius: 1, channel: s, hits: [laser] }", NOTE_HITS)
                .actor("type: Laser")
                .actor("type: Shot, x: 70, y: -100, vy: 2000")
                .run(1);

        assertThat(run.notes()).containsExactly("Shot 70 -2 0 normal 0 -1 0", "end");
    }
}
