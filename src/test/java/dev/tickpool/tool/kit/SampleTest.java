package dev.tickpool.tool.kit;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class SampleTest {
    @Test
    void aPercentileIsTheLeastValueThatCoversItsShare() {
        var oneToTwenty =
                new Sample(IntStream.rangeClosed(1, 20).mapToDouble(n -> 21 - n).toArray());

        assertThat(oneToTwenty.percentile(5)).isEqualTo(1);
        assertThat(oneToTwenty.percentile(50)).isEqualTo(10);
        assertThat(oneToTwenty.percentile(95)).isEqualTo(19);
        assertThat(oneToTwenty.percentile(99)).isEqualTo(20);
    }

    @Test
    void theMarginIsStudents() {
        // The variance is 2.5, and tables give t = 2.776 for four degrees of freedom.
        assertThat(new Sample(1, 2, 3, 4, 5).margin()).isCloseTo(2.776 * Math.sqrt(2.5 / 5), within(0.001));
    }

    @Test
    void equalValuesHaveExactlyThatMeanAndNoMargin() {
        var sample = new Sample(0.1, 0.1, 0.1);

        assertThat(sample.mean()).isEqualTo(0.1);
        assertThat(sample.margin()).isZero();
    }
}
