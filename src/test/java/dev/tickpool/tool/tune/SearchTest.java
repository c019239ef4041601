package dev.tickpool.tool.tune;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tickpool.tool.tune.Response.Point;
import dev.tickpool.tool.tune.Search.Answer;
import dev.tickpool.tool.tune.Search.Crossing;
import dev.tickpool.tool.tune.Search.Order;
import java.util.ArrayList;
import java.util.List;
import java.util.SplittableRandom;
import java.util.function.DoubleUnaryOperator;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Searches on dice in place of worlds, so that each kind of fight can be tuned hundreds of times. */
class SearchTest {
    private static final long LAST = 1000;
    private static final int SEARCHES = 500;

    interface Fight {
        double result(double value, SplittableRandom dice);
    }

    private static Fight winning(DoubleUnaryOperator chance) {
        return (value, dice) -> dice.nextDouble() < chance.applyAsDouble(value) ? 1 : 0;
    }

    private static final class Table implements Search.Player {
        final List<Point> played = new ArrayList<>();
        final Fight fight;
        final SplittableRandom dice;
        final Answer answer;

        Table(Fight fight, String target, int seed) {
            this.fight = fight;
            dice = new SplittableRandom(seed);
            answer = new Search(LAST, Target.parse(target, null), this).solve(play(Search.scan(LAST), false));
        }

        @Override
        public List<Point> play(Order order, boolean confirming) {
            var points = order.indices().stream()
                    .map(index -> IntStream.range(0, order.runs())
                            .mapToObj(_ -> new Point(index, 1, fight.result((double) index, dice), 0))
                            .reduce(Point::and)
                            .orElseThrow())
                    .toList();
            played.addAll(points);
            return points;
        }
    }

    private static List<Table> searches(Fight fight, String target) {
        return IntStream.range(0, SEARCHES)
                .mapToObj(seed -> new Table(fight, target, seed))
                .toList();
    }

    record Known(String name, Fight fight, String target, double answer) {
        @Override
        public String toString() {
            return name;
        }
    }

    static Stream<Known> fightsWithAKnownAnswer() {
        return Stream.of(
                new Known("a line", winning(x -> 1 - x / 1000), "met=0.6", 400),
                new Known("a shallow line", winning(x -> 0.3 + x / 2500), "met=0.5", 500),
                new Known(
                        "a steep curve",
                        winning(x -> 1 / (1 + Math.exp((x - 333) / 15))),
                        "met=0.6",
                        333 - 15 * Math.log(1.5)),
                new Known("a decay", winning(x -> Math.exp(-x / 100)), "met=0.25", 100 * Math.log(4)),
                new Known("a rare loss", winning(x -> 1 - x * x / 1e6), "met=0.95", Math.sqrt(50_000)),
                new Known(
                        "a kink at the target",
                        winning(x -> x < 700 ? 0.5 * x / 700 : Math.min(1, 0.5 + (x - 700) / 100)),
                        "met=0.5",
                        700),
                new Known("a mean", (x, dice) -> x / 10 + 8 * dice.nextGaussian(), "time=31.7", 317),
                new Known("a skewed mean", (x, dice) -> x / 10 * dice.nextExponential(), "time=25", 250));
    }

    @ParameterizedTest
    @MethodSource("fightsWithAKnownAnswer")
    void theIntervalCoversTheAnswerIn95OfAHundredSearches(Known known) {
        var tables = searches(known.fight(), known.target());

        long covered = tables.stream()
                .filter(table -> table.answer instanceof Crossing found
                        && found.onTarget()
                        && found.bracket().low() <= known.answer()
                        && known.answer() <= found.bracket().high())
                .count();
        assertThat(covered).isGreaterThanOrEqualTo(SEARCHES * 95L / 100);
    }

    @Test
    void mostRunsAreSpentNearTheAnswerAndTheValueIsGoodToFivePoints() {
        var tables = searches(winning(x -> 1 - x / 1000), "met=0.6");

        var points = tables.stream().flatMap(table -> table.played.stream()).toList();
        int all = points.stream().mapToInt(Point::runs).sum();
        int near = points.stream()
                .filter(point -> Math.abs(point.index() - 400) <= 150)
                .mapToInt(Point::runs)
                .sum();
        assertThat(near).isGreaterThan(all * 3 / 4);
        assertThat(all / SEARCHES).isLessThan(2000);
        assertThat(tables)
                .filteredOn(table -> table.answer instanceof Crossing found
                        && Math.abs(found.confirmed().index() - 400) <= 50)
                .hasSizeGreaterThanOrEqualTo(SEARCHES * 95 / 100);
    }

    static Stream<Fight> fightsThatTurnBack() {
        return Stream.of(
                winning(x -> 0.9 - Math.abs(x - 500) / 600),
                winning(x -> 0.3 + Math.abs(x - 400) / 1000 * (x < 400 ? 1.5 : 1)),
                winning(x -> 0.5 + 0.4 * Math.sin(x / 120)));
    }

    @ParameterizedTest
    @MethodSource("fightsThatTurnBack")
    void aResponseThatTurnsBackIsSaidTo(Fight fight) {
        assertThat(searches(fight, "met=0.6"))
                .filteredOn(table -> table.answer instanceof Search.NotMonotonic)
                .hasSizeGreaterThanOrEqualTo(SEARCHES * 95 / 100);
    }

    @Test
    void noiseAloneIsNeitherATurnNorACrossing() {
        assertThat(searches(winning(_ -> 0.4), "met=0.6"))
                .filteredOn(table -> table.answer instanceof Search.OutOfReach)
                .hasSizeGreaterThanOrEqualTo(SEARCHES * 98 / 100);
    }

    @Test
    void aLeapOverTheTargetIsFoundToTheStep() {
        var leap = (Crossing) new Table(winning(x -> x <= 617 ? 1 : 0), "met=0.6", 1).answer;

        assertThat(leap.onTarget()).isFalse();
        assertThat(List.of(leap.bracket().low(), leap.bracket().high())).containsExactly(617L, 618L);
    }

    @Test
    void aResultWithNoNoiseIsSolvedExactly() {
        var found = (Crossing) new Table((x, _) -> x / 4, "time=30", 1).answer;

        assertThat(found.onTarget()).isTrue();
        assertThat(found.confirmed().index()).isEqualTo(120);
    }
}
