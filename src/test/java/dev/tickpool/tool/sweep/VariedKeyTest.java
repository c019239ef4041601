package dev.tickpool.tool.sweep;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.tickpool.text.Json;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class VariedKeyTest {
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            1..3            | [1,2,3]
            100..200:50     | [100,150,200]
            0..1:0.25       | [0,0.25,0.5,0.75,1]
            0..0.4:.1       | [0,0.1,0.2,0.3,0.4]
            -1..1:0.7       | [-1,-0.3,0.4]
            5,10..30:10,99  | [5,10,20,30,99]
            """)
    void aRangeCountsInExactDecimals(String values, String json) {
        assertThat(Json.text(VariedKey.parse("params.n=" + values).values())).isEqualTo(json);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            3..1        | upwards
            1..3:0      | above 0
            1..3:-1     | above 0
            0.5..2.5    | needs a step
            0..1:1e-99  | at most 100000
            """)
    void aRangeThatCannotBeCountedIsRefused(String values, String cause) {
        assertThatThrownBy(() -> VariedKey.parse("params.n=" + values)).hasMessageContaining(cause);
    }

    @Test
    void aPlusIsNoPartOfTheKey() {
        assertThat(VariedKey.parse("+params.n=1").key()).isEqualTo("params.n");
    }
}
