package dev.tickpool.engine.collision.contact;

import static dev.tickpool.fixture.WorldBuilder.aWorld;
import static java.util.Comparator.comparing;
import static java.util.Comparator.comparingInt;
import static org.assertj.core.api.Assertions.assertThat;

import dev.tickpool.engine.error.LogLine;
import dev.tickpool.engine.spec.ActorChange;
import dev.tickpool.engine.spec.ActorChange.TickChange;
import dev.tickpool.engine.spec.Motion;
import dev.tickpool.engine.spec.SpawnSpec;
import dev.tickpool.fixture.TestWorld;
import dev.tickpool.fixture.WorldTest;
import dev.tickpool.world.Simulation;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.SplittableRandom;
import java.util.TreeSet;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Hundreds of colliders of very different sizes and speeds give the hooks that testing every pair gives. */
@WorldTest
class SweepPropertyTest {
    private record Type(
            String name, double radius, List<Double> halfExtents, String channel, List<String> hits, boolean scripted) {
        boolean returnsOnHit() {
            return channel.equals("shot");
        }

        String keys() {
            String shape = radius > 0 ? "sphere, radius: " + radius : "box, halfExtents: " + halfExtents;
            return "returnOnHit: %s, collider: { shape: %s, channel: %s, hits: %s }"
                    .formatted(returnsOnHit(), shape, channel, hits);
        }
    }

    private record Pair(Body low, Body high) {}

    private static final List<Double> NONE = List.of(0.0, 0.0, 0.0);
    /** Ball and Bubble collide with the same types, and so do Crate and Barrel, and Shot and Shell. */
    private static final List<Type> TYPES = List.of(
            new Type("Ball", 6, NONE, "solid", List.of("solid"), true),
            new Type("Crate", 0, List.of(9.0, 3.0, 5.0), "solid", List.of(), true),
            new Type("Shot", 1, NONE, "shot", List.of("solid"), false),
            new Type("Bubble", 2, NONE, "solid", List.of("solid"), true),
            new Type("Barrel", 7, NONE, "solid", List.of(), false),
            new Type("Shell", 9, NONE, "shot", List.of("solid"), false),
            new Type("Dust", 2, NONE, "dust", List.of("zone"), false),
            new Type("Aura", 70, NONE, "zone", List.of("solid"), true),
            new Type("Wall", 0, List.of(1.0, 900.0, 50.0), "zone", List.of("shot"), true));

    private static final Comparator<Pair> BY_IDS =
            comparingInt((Pair pair) -> pair.low.id).thenComparingInt(pair -> pair.high.id);

    private final List<Body> bodies = new ArrayList<>();
    private final Set<Pair> contacts = new TreeSet<>(BY_IDS);
    private final List<String> expected = new ArrayList<>();
    private int lastId;

    @ParameterizedTest(name = "seed {0}, {1} actors, {2} deep, extremes: {3}")
    @CsvSource({
        "1, 60, 0, true",
        "2, 300, 0, true",
        "3, 700, 0, true",
        "4, 700, 40, true",
        "5, 400, 0, true",
        "6, 400, 10, true",
        "7, 700, 0, false",
        "8, 700, 10, false"
    })
    void sweptCollisionsAgreeWithTestingEveryPair(long seed, int count, double depth, boolean extremes) {
        var random = new SplittableRandom(seed);
        double side = 50 * Math.sqrt(count);
        var simulation = start().simulation();

        for (int tick = 1; tick <= 6; tick++) {
            while (bodies.size() < count) {
                spawn(simulation, random, side, depth, extremes);
            }
            for (int i = 0; i < count / 10; i++) {
                jump(simulation, bodies.get(random.nextInt(count)), random.nextDouble(side));
            }
            long logged = simulation.logCount();
            expected.clear();

            simulation.step(1);
            testEveryPair();

            assertThat(simulation.logSince(logged).stream().map(LogLine::text).toList())
                    .as("tick %d", tick)
                    .isEqualTo(expected);
        }
        assertThat(simulation.logCount()).isGreaterThan(extremes ? count : count / 4);
    }

    private static TestWorld start() {
        var builder = aWorld().with("tickRate: 1");
        for (Type type : TYPES) {
            if (type.scripted) {
                builder.scripted(type.name, type.keys(), """
                        onHit(other) { console.log(`${this.id}<${other.id}`); }
                        onHitEnd(other) { console.log(`${this.id}>${other.id}`); }""");
            } else {
                builder.type(type.name, type.keys());
            }
        }
        return builder.start();
    }

    /** With no extreme size or speed, every target fits the grid, and actors in its empty cells are passed over. */
    private void spawn(Simulation simulation, SplittableRandom random, double side, double depth, boolean extremes) {
        Type type = TYPES.get(extremes && random.nextInt(100) < 3 ? 7 + random.nextInt(2) : random.nextInt(7));
        double pace = new double[] {0, 10, 10, 40, 40, side * 2}[random.nextInt(extremes ? 6 : 5)];
        double[] at = {random.nextDouble(side), random.nextDouble(side) - side, random.nextDouble() * depth};
        double[] by = {
            random.nextDouble(-1, 1) * pace, random.nextDouble(-1, 1) * pace, random.nextDouble(-1, 1) * depth
        };
        var motion = new Motion(at[0], at[1], at[2], by[0], by[1], by[2], null, null, null, null, null);
        simulation.spawn(List.of(
                new SpawnSpec(type.name, null, null, motion, null, null, false, null, Map.of(), null, List.of())));
        bodies.add(new Body(++lastId, type.name, at, by, type.halfExtents, type.radius));
    }

    private static void jump(Simulation simulation, Body body, double x) {
        body.position[0] = x;
        var motion = new Motion(x, null, null, null, null, null, null, null, null, null, null);
        simulation.change("" + body.id, new ActorChange(motion, null, null, Map.of(), TickChange.NONE, Map.of()));
    }

    private void testEveryPair() {
        endThoseApartAt(0);
        var impacts = new HashMap<Pair, Double>();
        for (Body low : bodies) {
            for (Body high : bodies) {
                double time = low.id < high.id ? low.timeOfImpact(high) : Double.NaN;
                if (!Double.isNaN(time) && (lists(low, high) || lists(high, low))) {
                    impacts.put(new Pair(low, high), time);
                }
            }
        }
        impacts.keySet().stream()
                .filter(pair -> !contacts.contains(pair))
                .sorted(comparing((Pair pair) -> impacts.get(pair)).thenComparing(BY_IDS))
                .forEachOrdered(this::begin);
        endThoseApartAt(1);
        bodies.forEach(Body::move);
    }

    private void begin(Pair pair) {
        if (bodies.contains(pair.low) && bodies.contains(pair.high)) {
            tell(pair, "<");
            if (bodies.removeIf(body ->
                    (body == pair.low || body == pair.high) && typeOf(body).returnsOnHit())) {
                tell(pair, ">");
            } else {
                contacts.add(pair);
            }
        }
    }

    private void endThoseApartAt(double time) {
        for (Pair pair : List.copyOf(contacts)) {
            if (!pair.low.touches(pair.high, time)) {
                contacts.remove(pair);
                tell(pair, ">");
            }
        }
    }

    private void tell(Pair pair, String sign) {
        if (typeOf(pair.low).scripted) {
            expected.add(pair.low.id + sign + pair.high.id);
        }
        if (typeOf(pair.high).scripted) {
            expected.add(pair.high.id + sign + pair.low.id);
        }
    }

    private static boolean lists(Body one, Body other) {
        return typeOf(one).hits.contains(typeOf(other).channel);
    }

    private static Type typeOf(Body body) {
        return TYPES.stream()
                .filter(type -> type.name.equals(body.type))
                .findFirst()
                .orElseThrow();
    }
}
