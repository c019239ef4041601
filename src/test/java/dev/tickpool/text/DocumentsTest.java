package dev.tickpool.text;

import static dev.tickpool.text.DocumentLimits.DEFAULT;
import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.nio.charset.Charset;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class DocumentsTest {
    private static Object read(String text) {
        return Documents.read(text, "f", DEFAULT).data();
    }

    @Test
    void scalarsMeanWhatYaml12Says() {
        assertThat(read("[045, 0o17, 0x1F, 1e3, .5, no, on, True, ~, '1', !!str 2, 1_000, 12:30, 2001-01-01]"))
                .isEqualTo(Arrays.asList(
                        45L, 15L, 31L, 1000L, 0.5, "no", "on", true, null, "1", "2", "1_000", "12:30", "2001-01-01"));
    }

    @Test
    void aWholeNumberPast64BitsKeepsItsSize() {
        assertThat(read("[0xFFFFFFFFFFFFFFFF, 0x7FFFFFFFFFFFFFFF, 0x00000000000000001, -9223372036854775808]"))
                .isEqualTo(List.of(0x1p64, Long.MAX_VALUE, 1L, Long.MIN_VALUE));
    }

    @Test
    void aTagDecidesWhatAValueIs() {
        assertThat(read("[!!int '7', !!float 2, !!str true, !!bool 'true', NULL, '~', $HOME, <<]"))
                .isEqualTo(Arrays.asList(7L, 2L, "true", true, null, "~", "$HOME", "<<"));
    }

    @Test
    void jsonMayHaveTabsEscapesAndLongKeys() {
        String json = "{\n\t\"%s\":\t\"\\ud83d\\ude00\\/\"\n}";
        String key = "k".repeat(2000);

        assertThat(Json.parse(json.formatted(key))).isEqualTo(Map.of(key, "😀/"));
        assertThat(read(json.formatted("k"))).isEqualTo(Map.of("k", "😀/"));
    }

    @Test
    void flowYamlThatStartsLikeJsonIsStillYaml() {
        assertThat(read("{\"a\": b, c: 1} # note")).isEqualTo(Map.of("a", "b", "c", 1L));
    }

    @ParameterizedTest
    @ValueSource(strings = {"UTF-8", "UTF-16LE", "UTF-16BE", "UTF-32LE", "UTF-32BE"})
    void anyUnicodeFormReadsAlikeByItsMark(String charset) {
        byte[] bytes = "\uFEFFname: 보스😀\r\nsource: |\r\n  a\r\n  b\r\n".getBytes(Charset.forName(charset));

        assertThat(Documents.read(bytes, "f", DEFAULT).data()).isEqualTo(Map.of("name", "보스😀", "source", "a\nb\n"));
    }

    @Test
    void aLegacyEncodingIsRefusedAtItsLine() {
        assertThatThrownBy(() -> Documents.read("a: 1\nb: café!".getBytes(ISO_8859_1), "f", DEFAULT))
                .hasMessage("f:2:7: this is not UTF-8 text; save the file as UTF-8");
    }

    @Test
    void xmlIsDecodedAsItDeclares() {
        String xml = "<?xml version=\"1.0\" encoding=\"Shift_JIS\"?><!-- 弾幕 --><bulletml/>";

        assertThat(Text.decodeXml(xml.getBytes(Charset.forName("Shift_JIS")), "f"))
                .isEqualTo(xml);
    }

    @Test
    void aMergeFillsInOnlyTheKeysThatAreMissing() {
        assertThat(read("[&base {a: 1, b: 1}, {b: 2, <<: *base}]"))
                .isEqualTo(List.of(Map.of("a", 1L, "b", 1L), Map.of("a", 1L, "b", 2L)));
    }

    /** In the first column, a semicolon starts a new line. */
    @ParameterizedTest(name = "{0}")
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            a:;  b: 1;  b: 2         | f:3:3: a.b: duplicate key 'b', first given on line 2
            {"a": 1,;"a": 2}         | f:2:1: a: duplicate key 'a', first given on line 1
            a: 1;b: [1, 2;c: 3       | f:3:2: not valid YAML
            {"a": 1;"b": 2}          | f:2:4: not valid YAML
            a: *b                    | f:1:4: the alias *b needs
            a: &a [*a]               | f:1:8: the alias *a needs
            a: !!binary aGk=         | f:1:4: a: the YAML tag '!!binary' is not supported
            a: !!int abc             | f:1:4: a: this value is no !!int
            a: !!int 1.5             | f:1:4: a: this value is no !!int
            a: !!bool yes            | f:1:4: a: this value is no !!bool
            a: !!null x              | f:1:4: a: this value is no !!null
            a: !!map [1]             | f:1:4: a: the YAML tag '!!map' is not supported
            a: .inf                  | f:1:4: a: a number must be finite
            [1]: a                   | f:1:1: a key must be plain text
            a: 1e999                 | f:1:4: a: a number must be finite
            a: 1;---;b: 2            | f:3:1: a second YAML document
            """)
    void aFaultIsNamedWithItsPlace(String lines, String message) {
        assertThatThrownBy(() -> read(lines.replace(';', '\n')))
                .isInstanceOf(InputError.class)
                .hasMessageStartingWith(message);
    }

    @Test
    void indentingWithATabIsExplained() {
        assertThatThrownBy(() -> read("a:\n\tb: 1"))
                .hasMessageStartingWith("f:2:1")
                .hasMessageContaining("TAB");
    }

    @Test
    void aTabMaySeparateWhereItDoesNotIndent() {
        assertThat(read("a:\t1\t# one\nb: {\tc: 2,\n \td: [\t3 ]\t}\t\n\t\ne:\t\n  -\t4\n"))
                .isEqualTo(Map.of("a", 1L, "b", Map.of("c", 2L, "d", List.of(3L)), "e", List.of(4L)));
    }

    @Test
    void aNoBreakSpaceThatBreaksTheSyntaxIsPointedOut() {
        assertThatThrownBy(() -> read("a:\u00a01\nb: 2")).hasMessageEndingWith("line 1 has a no-break space (U+00A0)");
    }

    @Test
    void strictJsonRefusesWhatOnlyYamlAllows() {
        assertThatThrownBy(() -> Documents.json("{\"a\": }", null, DEFAULT)).hasMessageContaining("not valid JSON");
        assertThatThrownBy(() -> Documents.json("{} {}", null, DEFAULT)).hasMessageContaining("more follows");
    }

    @Test
    void aFaultInJsonIsNamedWithItsPlace() {
        assertThatThrownBy(() -> Documents.read("{\"a\": 1\n\"b\": 2}", "f.json", DEFAULT))
                .hasMessageStartingWith("f.json:2:1: not valid JSON");
        assertThatThrownBy(() -> Documents.read("{\"a\": 1,\n\"a\": 2}", "f.json", DEFAULT))
                .hasMessageStartingWith("f.json:2:1: a: duplicate key");
        assertThatThrownBy(() -> Documents.json("[".repeat(100_000), null, DEFAULT))
                .hasMessageContaining("'nesting'");
    }

    @Test
    void eachLimitIsNamedWhenItIsPassed() {
        var limits = new DocumentLimits(200, 200, 3, 2);
        Map<String, String> limitPassedBy = Map.of(
                "#".repeat(201),
                "'bodyBytes' is 200",
                "[&a " + "x".repeat(100) + ", *a, *a]",
                "'bodyBytes' is 200",
                "[[[[1]]]]",
                "'nesting' is 3",
                "{\"a\": [[[1]]]}",
                "'nesting' is 3",
                "[&a [[1]], [*a]]",
                "'nesting' is 3",
                "[&a 1, *a, *a, *a]",
                "'aliases' is 2");

        limitPassedBy.forEach((text, limit) -> assertThatThrownBy(() -> Documents.read(text, null, limits))
                .hasMessageContaining(limit)
                .matches(error -> ((InputError) error).pastLimit()));
        assertThat(Documents.read("[&a [[1]], *a, *a]", null, limits).items()).hasSize(3);
    }

    @Test
    void aliasesThatDoubleAndDoubleAgainAreStopped() {
        var yaml = new StringBuilder("a0: &a0 [x]\n");
        for (int i = 1; i < 60; i++) {
            yaml.append("a%d: &a%d [*a%d, *a%d]\n".formatted(i, i, i - 1, i - 1));
        }

        assertThatThrownBy(() -> read(yaml.toString())).hasMessageContaining("expand too far");
    }

    @Test
    void wholeDoublesAreWrittenPlainlyAndNegativeZeroKeepsItsSign() {
        assertThat(Json.text(Arrays.asList(2.0, 0.1, -0.0, 1e300, Double.NaN, Long.MIN_VALUE, "\"보\n", null)))
                .isEqualTo("[2,0.1,-0.0,1.0E300,null,-9223372036854775808,\"\\\"보\\n\",null]");
    }

    @Test
    void halfASurrogatePairSurvivesJson() {
        List<String> texts = List.of("a" + (char) 0xD83D, (char) 0xD83D + "a", "" + (char) 0xDE00, "😀");

        assertThat(Json.parse(Json.text(texts))).isEqualTo(texts);
    }
}
