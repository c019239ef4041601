package dev.tickpool.job;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.tickpool.text.InputError;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SeedsTest {
    @Test
    void rangesIncludeBothEndsAndKeepTheOrderGiven() {
        var seeds = Seeds.parse("9, -1..1,4");

        assertThat(IntStream.range(0, seeds.count()).mapToLong(seeds::get)).containsExactly(9L, -1L, 0L, 1L, 4L);
    }

    @Test
    void theSameSeedsHaveOneSpelling() {
        assertThat(Seeds.parse("1,2,3..4,7")).hasToString("1..4,7");
    }

    @Test
    void aRangeMayEndAtTheLastSeed() {
        assertThat(Seeds.parse("9223372036854775806..9223372036854775807").count())
                .isEqualTo(2);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            5..1                                      | ends before it starts
            1-5                                       | a range such as 1..100
            1,,2                                      | a range such as 1..100
            1..5,3                                    | 3 is given twice
            9223372036854775808                       | 64 bits
            1..10000001                               | at most 10000000 runs
            -9223372036854775808..9223372036854775807 | at most 10000000 runs
            """)
    void badSeedsAreRefusedWithTheCause(String text, String cause) {
        assertThatThrownBy(() -> Seeds.parse(text))
                .isInstanceOf(InputError.class)
                .hasMessageContaining(cause);
    }
}
