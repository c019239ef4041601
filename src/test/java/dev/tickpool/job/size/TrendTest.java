package dev.tickpool.job.size;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tickpool.job.PoolUse;
import java.util.function.IntUnaryOperator;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class TrendTest {
    private static Trend of(IntUnaryOperator active, boolean oldSurvivor) {
        var points = IntStream.range(0, 200).map(active).boxed().toList();
        return Trend.of(new PoolUse(1, points, points), () -> oldSurvivor);
    }

    @Test
    void aPoolThatFillsAndThenHoldsIsSteadyEvenIfItFillsLate() {
        assertThat(of(point -> Math.min(point, 170), true)).isEqualTo(Trend.STEADY);
    }

    @Test
    void wavesThatClearAreSteadyEvenIfTheRunEndsInOne() {
        assertThat(of(point -> point % 50, false)).isEqualTo(Trend.STEADY);
    }

    @Test
    void oneActorLeftBehindByEachLargeWavePilesUp() {
        assertThat(of(point -> point / 40 + 10 * (point % 40), true)).isEqualTo(Trend.PILING_UP);
    }

    @Test
    void aFewActorsNowAndThenPileUp() {
        assertThat(of(point -> point / 45, true)).isEqualTo(Trend.PILING_UP);
    }

    @Test
    void demandThatStartsToClimbLateIsRising() {
        assertThat(of(point -> 20 + Math.max(0, point - 160), false)).isEqualTo(Trend.RISING);
    }

    @Test
    void aStepUpToADenserPhaseIsSteady() {
        assertThat(of(point -> point < 150 ? 20 : 80, false)).isEqualTo(Trend.STEADY);
    }
}
