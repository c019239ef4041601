package dev.tickpool.engine.path;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tickpool.engine.path.graph.Graph;
import dev.tickpool.engine.path.graph.Search;
import dev.tickpool.engine.path.ground.Area;
import dev.tickpool.engine.path.ground.Footprint;
import dev.tickpool.engine.path.ground.Outlines;
import dev.tickpool.engine.path.ground.Place;
import dev.tickpool.engine.path.ground.Side;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.locationtech.jts.geom.Geometry;

/** Paths on random levels that keep changing, against a brute-force model. */
class PathPropertyTest {
    private static final int LEVELS = Integer.getInteger("levels", 40);

    private final Graph graph = new Graph();
    private final List<Obstacle> obstacles = new ArrayList<>();
    private final List<List<Side>> outlines = new ArrayList<>();

    static IntStream seeds() {
        return IntStream.range(0, LEVELS);
    }

    @ParameterizedTest
    @MethodSource("seeds")
    void aPathIsClearAndAsShortAsTheModels(int seed) {
        var random = new Random(seed * 7919L);
        boolean tiles = seed % 2 == 0;
        // Among tiles, 10 fits a corridor exactly.
        double radius = tiles ? new double[] {0, 4, 10, 12}[seed / 2 % 4] : random.nextInt(6) * random.nextDouble(1, 2);
        for (int round = 0; round < 3; round++) {
            if (round > 0) {
                int gone = random.nextInt(obstacles.size());
                obstacles.remove(gone);
                graph.change(outlines.remove(gone), List.of());
            }
            for (int i = round > 0 ? 1 : tiles ? 24 : 12; i > 0; i--) {
                add(tiles ? Obstacle.tile(random) : Obstacle.random(random), radius);
            }
            var model = new VisibilityGraph(obstacles, Math.max(radius, 1e-3));
            Place origin = freePlace(random, radius, tiles);
            var search = new Search(graph, origin, new Area(0, 0, 200, 200));
            for (int query = 0; query < 3; query++) {
                Place goal = freePlace(random, radius, tiles);
                check(search.pathFrom(goal), goal, origin, radius, model.shortest(goal, origin));
            }
        }
    }

    private void add(Obstacle obstacle, double radius) {
        obstacles.add(obstacle);
        outlines.add(
                Outlines.of(obstacle.shape(), obstacle.x(), obstacle.y(), obstacle.angle(), Footprint.disc(radius)));
        graph.change(List.of(), outlines.getLast());
    }

    private Place freePlace(Random random, double radius, boolean onLattice) {
        while (true) {
            Place place = onLattice
                    ? new Place(2 * random.nextInt(101), 2 * random.nextInt(101))
                    : new Place(random.nextDouble(200), random.nextDouble(200));
            double clearance = clearance(Obstacle.line(List.of(place, place)));
            boolean free = clearance >= radius && clearance > 0;
            assertThat(graph.ground().isFree(place)).as("%s is free", place).isEqualTo(free);
            if (free) {
                return place;
            }
        }
    }

    private void check(List<Place> path, Place from, Place to, double radius, double shortest) {
        if (path == null) {
            assertThat(shortest).as("the model's way from %s to %s", from, to).isInfinite();
            return;
        }
        assertThat(path).startsWith(from).endsWith(to);
        Geometry line = Obstacle.line(path);
        assertThat(clearance(line)).as("the clearance of %s", path).isPositive().isGreaterThan(radius - 1e-9);
        assertThat(line.getLength()).as("the length of %s", path).isLessThanOrEqualTo(1.013 * shortest);
    }

    private double clearance(Geometry geometry) {
        return obstacles.stream()
                .mapToDouble(obstacle -> obstacle.core().distance(geometry) - obstacle.roundness())
                .min()
                .orElseThrow();
    }
}
