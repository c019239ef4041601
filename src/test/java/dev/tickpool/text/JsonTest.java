package dev.tickpool.text;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tickpool.api.TickGroup;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

class JsonTest {
    record Shot(double x, TickGroup group, Double lifeSpan, List<Double> trail) {}

    @Test
    void aRecordIsWrittenInItsOwnOrderAndInUsersWords() {
        assertThat(Json.text(new Shot(2, TickGroup.POST_UPDATE_WORK, null, List.of(0.5, -0.0, Double.NaN))))
                .isEqualTo("{\"x\":2,\"group\":\"postUpdateWork\",\"lifeSpan\":null,\"trail\":[0.5,-0.0,null]}");
    }

    @Test
    void textThatAScriptCutInTheMiddleOfALetterReadsBack() {
        for (String text : List.of("a\uD83D", "\uD83Da", "\uDE00/", "😀")) {
            assertThat(Json.parse(Json.text(text))).isEqualTo(text);
        }
    }

    @Test
    void prettyTextIsIndentedByTwo() {
        assertThat(Json.pretty(Map.of("a", List.of(1, List.of())))).isEqualTo("{\n  \"a\": [\n    1,\n    []\n  ]\n}");
    }
}
