package dev.tickpool.engine.collision.contact;

import static dev.tickpool.fixture.WorldBuilder.aWorld;
import static org.assertj.core.api.Assertions.assertThat;

import dev.tickpool.engine.report.Event;
import dev.tickpool.fixture.WorldBuilder;
import dev.tickpool.fixture.WorldTest;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.SplittableRandom;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Rule 5.7. */
@WorldTest
class TurnTest {
    private static final String BEAM =
            "collider: { shape: capsule, radius: 2, length: 300, channel: beam, hits: [dot] }";
    private static final String DOT = "collider: { shape: sphere, radius: 2, channel: dot }";

    /** A dot that is 200 out, at 45 degrees. */
    private final WorldBuilder range = aWorld().scripted(
                    "Dot", DOT, "onHit() { note('hit', this.id); } onHitEnd() { note('end', this.id); }")
            .actor("type: Dot, x: 141.42, y: 141.42");

    @ParameterizedTest(name = "tickRate {0}")
    @ValueSource(ints = {1, 2, 7, 60, 240})
    void threeTurnsHitThreeTimesAtAnyTickRate(int tickRate) {
        var world = range.with("tickRate: " + tickRate)
                .type("Beam", "turnRate: -1080, " + BEAM)
                .actor("type: Beam")
                .run(tickRate);

        assertThat(world.notes()).containsExactly("hit 1", "end 1", "hit 1", "end 1", "hit 1", "end 1");
    }

    @Test
    void hitsComeInTheOrderOfTheTurn() {
        var world = range.with("tickRate: 1")
                .type("Beam", "turnRate: 90, " + BEAM)
                .actor("type: Dot, x: 200, y: 30")
                .actor("type: Beam")
                .run(1);

        assertThat(world.notes()).containsExactly("hit 2", "hit 1", "end 1", "end 2");
    }

    @Test
    void turnTowardIsSweptByTheNextMoveAndOnlyByThat() {
        var world = range.type("Beam", BEAM)
                .actor("type: Beam, name: beam")
                .directedBy("yield; for (let i = 0; i < 3; i++) world.find('beam').turnToward({ x: 0, y: 1 }, 30);")
                .run(4);

        assertThat(world.timedNotes()).containsExactly("hit 1@2", "end 1@2");
    }

    @Test
    void turnTowardTakesTheShortWayAcrossTheBack() {
        var world = range.scripted("Beam", BEAM, "onTick() { this.turnToward({ x: -1, y: -1 }, 180); }")
                .actor("type: Dot, x: -200")
                .actor("type: Beam, angle: 135")
                .run(2);

        assertThat(world.notes()).containsExactly("hit 2", "end 2");
    }

    @Test
    void assigningTheAngleIsAJumpEvenAfterATurn() {
        var world = range.scripted("Beam", BEAM, "onTick() { this.turnToward({ x: 0, y: 1 }, 60); this.angle = 90; }")
                .actor("type: Beam")
                .run(2);

        assertThat(world.notes()).isEmpty();
    }

    @Test
    void aTurnEndsWithItsLife() {
        var world = range.type("Beam", BEAM).directedBy("""
                        const first = world.spawn("Beam");
                        first.turnToward({ x: 0, y: 1 }, 90);
                        first.release();
                        world.spawn("Beam", { angle: 90 });""").run(2);

        assertThat(world.notes()).isEmpty();
    }

    @Test
    void aSlowTurnKeepsOneContact() {
        var world = range.type("Beam", "turnRate: 6, " + BEAM)
                .actor("type: Beam, angle: 43")
                .run(60);

        // The radii span asin(4 / 200) = 1.146 degrees on each side, and a tick turns a tenth of a degree.
        assertThat(world.timedNotes()).containsExactly("hit 1@9", "end 1@32");
    }

    @Test
    void aBeamWithNoWidthHitsAPoint() {
        var world = aWorld().type("Beam", "turnRate: 600, " + BEAM.replace("radius: 2", "radius: 0"))
                .scripted("Dot", DOT.replace("radius: 2", "radius: 0"), "onHit() { note('hit'); }")
                .actor("type: Beam")
                .actor("type: Dot, x: 100, y: 30")
                .run(3);

        assertThat(world.timedNotes()).containsExactly("hit@2");
    }

    /** The model looks at thousands of moments of the move, and leaves out what comes too close to call. */
    @ParameterizedTest(name = "seed {0}")
    @ValueSource(ints = {1, 2, 3})
    void movingTurningBeamsHitWhatDenseSamplingFinds(int seed) {
        var random = new SplittableRandom(seed);
        var builder = aWorld().with("tickRate: 1").type("Beam", BEAM).type("Dot", DOT);
        var movers = new ArrayList<Mover>();
        int beams = seed == 3 ? 40 : 3 * seed;
        for (int i = 0; i < beams + 240 / beams; i++) {
            movers.add(Mover.any(random));
            builder.actor(
                    "type: " + (i < beams ? "Beam" : "Dot") + movers.get(i).keys(i < beams));
        }
        var hits = new HashSet<List<Long>>();
        for (Event event : builder.run(1).simulation().events(0, 10_000)) {
            if (event.kind() == Event.Kind.HIT) {
                hits.add(List.of(event.actor(), event.other()));
            }
        }

        for (int beam = 0; beam < beams; beam++) {
            for (int dot = beams; dot < movers.size(); dot++) {
                double closest = movers.get(beam).closestTo(movers.get(dot));
                if (Math.abs(closest - 4) > 0.4) {
                    assertThat(hits.contains(List.of(beam + 1L, dot + 1L)))
                            .as("beam %d passes dot %d at %f", beam + 1, dot + 1, closest)
                            .isEqualTo(closest < 4);
                }
            }
        }
        assertThat(hits).hasSizeGreaterThan(5);
    }

    private record Mover(double x, double y, double vx, double vy, double angle, double turn) {
        static Mover any(SplittableRandom random) {
            return new Mover(
                    random.nextInt(600),
                    random.nextInt(600),
                    random.nextInt(-40, 40),
                    random.nextInt(-40, 40),
                    random.nextInt(360),
                    random.nextInt(-200, 200));
        }

        /** A turn rate turns the velocity before the move, so it is given turned back. */
        String keys(boolean turning) {
            double back = Math.toRadians(turning ? -turn : 0);
            return ", x: %s, y: %s, vx: %s, vy: %s, angle: %s, turnRate: %s"
                    .formatted(
                            x,
                            y,
                            vx * Math.cos(back) - vy * Math.sin(back),
                            vx * Math.sin(back) + vy * Math.cos(back),
                            angle,
                            turning ? turn : 0);
        }

        double closestTo(Mover dot) {
            double closest = Double.POSITIVE_INFINITY;
            for (int moment = 0; moment <= 2000; moment++) {
                double time = moment / 2000.0;
                double toX = dot.x - x + (dot.vx - vx) * time;
                double toY = dot.y - y + (dot.vy - vy) * time;
                double cos = Math.cos(Math.toRadians(angle + turn * time));
                double sin = Math.sin(Math.toRadians(angle + turn * time));
                double along = Math.clamp(toX * cos + toY * sin, 0, 300);
                closest = Math.min(closest, Math.hypot(toX - along * cos, toY - along * sin));
            }
            return closest;
        }
    }
}
