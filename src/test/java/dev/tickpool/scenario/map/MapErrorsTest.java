package dev.tickpool.scenario.map;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatExceptionOfType;

import dev.tickpool.fixture.WorldBuilder;
import dev.tickpool.text.InputError;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** What is not read is refused by its name, at its line. */
class MapErrorsTest {
    private static final String MAP = Maps.drawn("13", "");

    private static InputError errorOf(WorldBuilder world) {
        return assertThatExceptionOfType(InputError.class)
                .isThrownBy(world::spec)
                .actual();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            orthogonal           | isometric                            | 1 | isometric maps are not supported
            orthogonal           | hexagonal                            | 1 | hexagonal maps are not supported
            "csv"                | "hex"                                | 2 | 'hex' is not supported
            "csv"                | "base64" compression="lzma"          | 2 | 'lzma' is not supported
            "csv"                | "base64"                             | 2 | damaged base64 data
            "csv">1,3            | "base64" compression="zlib">AAAA     | 2 | damaged zlib data
            "csv">1,3            | "base64" compression="zstd">AAAAAAAA | 2 | damaged zstd data
            1,3                  | 1,3,1                                | 2 | needs 2 tiles for 2 by 1 cells, but has 3
            1,3                  | ``                                   | 2 | needs 2 tiles for 2 by 1 cells, but has 0
            1,3                  | 1,x                                  | 2 | 'x' in place of a tile's number
            1,3                  | 1,5                                  | 2 | the tile 5, which no tileset has, in column 1
            "walls" width="2"    | "walls" width="2000000000"           | 2 | at most 33,554,432 cells
            name="stone"         | source="gone.tsx"                    | 2 | 'gone.tsx' is not in the body's 'files'
            name="stone"         | source="m.tmx"                       | 2 | holds a map, not a tileset
            <map                 | <!DOCTYPE map [<!ENTITY e SYSTEM "e.txt">]><map | 1 | entities are never resolved
            """)
    void aFaultyFileIsRefused(String good, String bad, int line, String reason) {
        InputError error = errorOf(Maps.on(MAP.replace(good, bad)));

        assertThat(error.reason()).contains(reason);
        assertThat(error.file() + ":" + error.line()).isEqualTo("m.tmx:" + line);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            ><polygon points="0,0 9,9 9,0 0,9"/>                                 | the object 7 ('it') cannot be a wall
            width="9" height="5"><capsule/>                                      | is a capsule
            x="left">                                                            | a number
            type="Bat"><properties><property name="hq" value="1"/></properties>  | did you mean 'hp'?
            type="Bat"><properties><property name="x" value="1"/></properties>   | every actor already has 'x'
            ><properties><property name="a" type="matrix"/></properties>         | the type 'matrix' is not supported
            type="Bat"/><object id="8" name="it" type="Bat">                     | has the name of the object 7
            """)
    void aFaultyObjectIsRefused(String object, String reason) {
        String map = Maps.tmx(1, 1, Maps.objects("walls", "<object id=\"7\" name=\"it\" " + object + "</object>"));

        InputError error = errorOf(Maps.on(map).type("Bat", "fields: { hp: 1 }"));

        assertThat(error.reason()).contains(reason);
        assertThat(error.file() + ":" + error.line()).isEqualTo("m.tmx:2");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            <objectgroup name="wals"/>                                                   | did you mean 'wals'?
            <imagelayer name="walls"/>                                                   | is an image layer
            <objectgroup name="walls"/><group name="a"><objectgroup name="walls"/></group> | '/walls' or '/a/walls'
            """)
    void aSolidLayerIsOneLayerOfTilesOrObjects(String layers, String reason) {
        InputError error = errorOf(Maps.on(Maps.tmx(1, 1, layers)));

        assertThat(error.reason()).contains(reason);
        assertThat(error.path()).isEqualTo("map.solid.walls");
    }

    @Test
    void aTemplateThatIsItsOwnInstanceIsRefused() {
        String instance = "<object template=\"a.tx\"/>";
        var world = Maps.on(Maps.tmx(1, 1, Maps.objects("walls", instance)))
                .file("a.tx", "<template>" + instance + "</template>");

        assertThat(errorOf(world).reason()).contains("in a cycle");
    }
}
