package dev.tickpool.tool.size.demand;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.tickpool.text.Json;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.SplittableRandom;
import java.util.function.DoubleSupplier;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Holds the fold against pools that are played out one size at a time. */
class DemandMeterTest {
    private static final double END = 30;

    private static final class Span extends MeasuredLife {
        final int owner;
        final double from;
        final double to;

        Span(int owner, double from, double to) {
            this.owner = owner;
            this.from = from;
            this.to = to;
        }

        @Override
        protected OldActor describe(long spawnTick, double age) {
            return new OldActor(null, null, spawnTick, age, null, null, null, null);
        }
    }

    private record Event(double time, Span life, boolean spawn) {}

    private static List<Event> play(SplittableRandom dice, int owners, double perSecond, DoubleSupplier lasts) {
        var events = new ArrayList<Event>();
        for (double time = dice.nextExponential() / perSecond; time < END; time += dice.nextExponential() / perSecond) {
            var life = new Span(dice.nextInt(owners), time, time + lasts.getAsDouble());
            events.add(new Event(life.from, life, true));
            events.add(new Event(life.to, life, false));
        }
        events.removeIf(event -> event.time > END);
        events.sort(Comparator.comparingDouble(Event::time));
        return events;
    }

    private static Demand fold(List<Event> events) {
        var ledger = new DemandMeter(0, 60);
        for (Event event : events) {
            if (event.spawn) {
                ledger.spawn(event.life, event.life.owner, event.time, null);
            } else {
                ledger.end(event.life, event.life.owner, event.time);
            }
        }
        return ledger.close(END);
    }

    /** Gives the lives that came to harm, the seconds that they lost, and those that they were due. */
    private static double[] playedOut(List<Event> events, int size, boolean recycle) {
        var pools = new HashMap<Integer, List<Span>>();
        double[] harm = new double[3];
        for (Event event : events) {
            List<Span> pool = pools.computeIfAbsent(event.life.owner, _ -> new ArrayList<>());
            if (!event.spawn) {
                pool.remove(event.life);
            } else if (pool.size() < size) {
                pool.add(event.life);
            } else {
                harm[0]++;
                if (recycle) {
                    Span taken = pool.removeFirst();
                    harm[1] += Math.min(taken.to, END) - event.time;
                    harm[2] += Math.min(taken.to, END) - taken.from;
                    pool.add(event.life);
                }
            }
        }
        return harm;
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 2, 3, 4, 5, 6})
    void everySizeCostsWhatAPoolOfThatSizeLoses(int seed) {
        var dice = new SplittableRandom(seed);
        var events = play(
                dice,
                1 + seed % 3,
                seed == 6 ? 120 : 20,
                () -> dice.nextExponential() * (dice.nextInt(5) == 0 ? 4 : 0.5));
        long spawns = events.stream().filter(Event::spawn).count();

        Demand demand = fold(events);

        assertThat(playedOut(events, demand.peak(), false)[0]).isZero();
        assertThat(demand.use().most().stream().mapToInt(most -> most).max()).hasValue(demand.peak());
        for (int size = 1; size < demand.peak(); size++) {
            Cost.Row row = demand.cost().at(size);
            double[] recycled = playedOut(events, size, true);
            assertThat(row.refused()).isPositive().isEqualTo(playedOut(events, size, false)[0] / spawns);
            assertThat(row.recycled()).isEqualTo(recycled[0] / spawns);
            assertThat(row.lifeLost()).isCloseTo(recycled[1] / recycled[2], within(1e-9));
        }
    }

    @Test
    void aDemandWithALeakSurvivesBeingStoredAsJson() {
        var dice = new SplittableRandom(1);
        String stored = Json.text(fold(play(dice, 2, 10, () -> dice.nextInt(10) == 0 ? 999 : 1)));

        assertThat(stored).contains("neededWithout");
        assertThat(Json.text(Json.MAPPER.readValue(stored, Demand.class))).isEqualTo(stored);
    }

    @Test
    void livesOfAnySpreadThatAllEndAreNoLeak() {
        assertThat(IntStream.range(0, 600).filter(seed -> {
                    var dice = new SplittableRandom(seed);
                    DoubleSupplier lasts = List.<DoubleSupplier>of(
                                    dice::nextExponential,
                                    () -> Math.exp(dice.nextGaussian() / 2),
                                    () -> dice.nextDouble(8))
                            .get(seed % 3);
                    return fold(play(dice, 1, seed % 2 == 0 ? 1 : 10, lasts)).leak() != null;
                }))
                .isEmpty();
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 2, 3, 4, 5})
    void theNeedWithoutALeakIsThatOfTheMendedGame(int seed) {
        var sticks = new SplittableRandom(-seed);
        Leak leak = fold(play(new SplittableRandom(seed), 1, 20, () -> sticks.nextInt(10) == 0 ? 999 : 1))
                .leak();
        int mended = fold(play(new SplittableRandom(seed), 1, 20, () -> 1)).peak();

        assertThat(leak.neededWithout()).isBetween(mended - 1, mended);
    }
}
