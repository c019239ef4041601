package dev.tickpool.text;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.io.StringReader;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class SheetTest {
    private static Sheet open(String text) throws IOException {
        return Sheet.open(new StringReader(text), "a.csv", cells -> cells.contains("hp"));
    }

    @ParameterizedTest
    @ValueSource(strings = {",", ";", "\t", "|"})
    void rowsAreFoundUnderATitleWithAnySeparatorAndKeepTheirLines(String separator) throws IOException {
        var sheet =
                open("Enemies, 2nd draft\r\n\r\nname~note~hp\r\n~~\r\n Bat ~~ \"a~b\"\r\nOgre".replace("~", separator));

        assertThat(sheet.header()).isEqualTo(new Sheet.Row(3, List.of("name", "note", "hp")));
        assertThat(sheet.next()).isEqualTo(new Sheet.Row(5, List.of("Bat", "", "a" + separator + "b")));
        assertThat(sheet.next()).isEqualTo(new Sheet.Row(6, List.of("Ogre")));
        assertThat(sheet.next()).isNull();
    }

    @Test
    void anUnclosedQuoteIsPlacedWhereItOpens() throws IOException {
        assertThatThrownBy(open("name,hp\n\"Bat,1\nOgre,2\n")::next).hasMessageStartingWith("a.csv:2: a quote");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            false | 1.5/1,234/-2e3     | 1.5/1234/-2000
            false | 1,234.5/.5/1 000   | 1234.5/0.5/1000
            false | 0,016/1,234/7      | 0.016/1.234/7
            true  | 1,234/1.234,5      | 1.234/1234.5
            true  | 1.234/2.5          | 1.234/2.5
            """)
    void aFileKeepsToOneDecimalMark(boolean commaIsUsual, String cells, String numbers) {
        assertThat(Stream.of(cells.split("/")).map(new Decimals(commaIsUsual)::read))
                .containsExactlyElementsOf(
                        Stream.of(numbers.split("/")).map(Double::valueOf).toList());
    }

    @Test
    void whatIsAmbiguousOrNoNumberIsNotGuessedAt() {
        var decimals = new Decimals(false);

        assertThat(Stream.of("", "NaN", "1f", "0x10", "1.2.3", ".").map(decimals::read))
                .containsOnlyNulls();
        assertThatThrownBy(() -> decimals.read("1,234")).hasMessageContaining("write 1.234 or 1234");
        assertThat(decimals.read("1.234")).isEqualTo(1.234);
        assertThatThrownBy(() -> decimals.read("2,5")).hasMessageContaining("another decimal mark than '1.234'");
    }
}
