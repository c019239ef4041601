package dev.tickpool.scenario.map;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import com.github.luben.zstd.ZstdOutputStream;
import dev.tickpool.api.TiledMap;
import dev.tickpool.api.TiledMap.MapObject;
import dev.tickpool.api.TiledMap.ObjectShape;
import dev.tickpool.engine.spec.MapSpec;
import dev.tickpool.engine.spec.Shape;
import dev.tickpool.job.Workspace;
import java.awt.image.BufferedImage;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Base64;
import java.util.List;
import java.util.Map;
import java.util.SplittableRandom;
import java.util.zip.DeflaterOutputStream;
import java.util.zip.GZIPOutputStream;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Each map here is opened and written anew by Tiled, and only what Tiled wrote is read. */
class SavedByTiledTest {
    private static final int WIDTH = 37;
    private static final int HEIGHT = 21;

    private Workspace work;
    private Tiled tiled;

    @BeforeEach
    void makeATilesetImage(@TempDir Path folder) throws IOException {
        work = new Workspace(folder);
        tiled = new Tiled(folder);
        ImageIO.write(
                new BufferedImage(32, 32, BufferedImage.TYPE_INT_RGB),
                "png",
                folder.resolve("stone.png").toFile());
    }

    @ParameterizedTest
    @CsvSource({"'',''", "csv,''", "base64,''", "base64,zlib", "base64,gzip", "base64,zstd"})
    void wallsCoverEachTileOnceInEveryEncoding(String encoding, String compression) throws Exception {
        var random = new SplittableRandom(7);
        // Plain tiles with any of the three flips, and a third of the cells empty.
        int[] gids = random.ints(WIDTH * HEIGHT, 0, 12)
                .map(roll -> roll < 8 ? roll << 29 | 3 : 0)
                .toArray();
        String format = (encoding.isEmpty() ? "" : "encoding=\"" + encoding + "\"")
                + (compression.isEmpty() ? "" : " compression=\"" + compression + "\"");
        String data = encoded(gids, encoding, compression);
        String chunk = "<chunk x=\"-20\" y=\"-5\" width=\"%d\" height=\"%d\">%s</chunk>".formatted(WIDTH, HEIGHT, data);
        work.write("finite.tmx", Maps.tmx(WIDTH, HEIGHT, Maps.TILESET + Maps.layer(WIDTH, HEIGHT, format, data)));
        work.write(
                "infinite.tmx",
                Maps.tmx(WIDTH, HEIGHT, Maps.TILESET + Maps.layer(WIDTH, HEIGHT, format, chunk))
                        .replace("<map ", "<map infinite=\"1\" "));

        for (String saved : List.of("saved.tmx", "saved.tmj")) {
            assertThat(tiled.save("finite.tmx", saved)).contains(compression);
            assertThat(covered(Maps.read(work, saved))).containsExactlyInAnyOrderElementsOf(filled(gids, 0, 0));
            assertThat(tiled.save("infinite.tmx", saved)).contains(compression, "chunk");
            assertThat(covered(Maps.read(work, saved))).containsExactlyInAnyOrderElementsOf(filled(gids, -20, -5));
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"saved.tmx", "saved.tmj"})
    void everyKindOfPropertyKeepsItsType(String saved) throws Exception {
        String properties = """
                <properties>
                <property name="text" value="007"/><property name="lines">a &lt;b&gt;
                "ü"</property><property name="empty" value=""/>
                <property name="count" type="int" value="-3"/><property name="share" type="float" value="0.25"/>
                <property name="flies" type="bool" value="true"/><property name="tint" type="color" value="#80ff0000"/>
                <property name="sound" type="file" value="roar.wav"/><property name="next" type="object" value="1"/>
                </properties>""";
        work.write(
                "m.tmx",
                Maps.tmx(1, 1, properties + Maps.objects("walls", "<object id=\"1\">" + properties + "</object>")));
        tiled.save("m.tmx", saved);

        TiledMap map = Maps.read(work, saved).data();

        assertThat(map.objects().getFirst().properties())
                .isEqualTo(map.properties())
                .isEqualTo(Map.of(
                        "text",
                        "007",
                        "lines",
                        "a <b>\n\"ü\"",
                        "empty",
                        "",
                        "count",
                        -3L,
                        "share",
                        0.25,
                        "flies",
                        true,
                        "tint",
                        "#80ff0000",
                        "sound",
                        "roar.wav",
                        "next",
                        1L));
    }

    /** With no project to define the class, Tiled writes its members only to JSON. */
    @Test
    void aClassPropertyIsAnObject() throws Exception {
        work.write("m.tmx", Maps.tmx(1, 1, """
                <properties><property name="loot" type="class" propertytype="Loot"><properties>
                <property name="gold" type="int" value="5"/></properties></property></properties>
                <objectgroup name="walls"/>"""));
        tiled.save("m.tmx", "saved.tmj");

        for (String file : List.of("m.tmx", "saved.tmj")) {
            assertThat(Maps.read(work, file).data().properties()).isEqualTo(Map.of("loot", Map.of("gold", 5L)));
        }
    }

    @ParameterizedTest
    @CsvSource({"saved.tmx,stone.tsj", "saved.tmj,stone.tsx"})
    void anInstanceHasWhatItsTemplateAndItsTileGiveIt(String saved, String tileset) throws Exception {
        Files.createDirectories(work.folder().resolve("parts"));
        Files.createDirectories(work.folder().resolve("levels"));
        work.write("source.tsx", Maps.TILESET.replace("</tileset>", """
                <tile id="2" type="Chest"><properties><property name="gold" type="int" value="1"/>
                <property name="locked" type="bool" value="false"/></properties></tile></tileset>"""));
        tiled.save("source.tsx", "parts/" + tileset);
        work.write("parts/chest.tx", """
                <template><tileset firstgid="1" source="%s"/><object name="chest" gid="3" width="32" height="16">
                <properties><property name="gold" type="int" value="2"/></properties></object></template>""".formatted(tileset));
        work.write("parts/pit.tj", """
                {"type": "template", "object": {"type": "Pit", "ellipse": true, "width": 10, "height": 20}}""");
        work.write(
                "m.tmx",
                Maps.tmx(
                        9,
                        9,
                        "<tileset firstgid=\"5\" source=\"parts/" + tileset + "\"/>" + Maps.objects("walls", """
                <object id="1" template="parts/chest.tx" x="100" y="50"/>
                <object id="2" template="parts/chest.tx" name="big" x="0" y="0" width="64" height="64">
                <properties><property name="gold" type="int" value="3"/></properties></object>
                <object id="3" template="parts/pit.tj" x="40" y="40" rotation="90"/>""")));
        assertThat(tiled.save("m.tmx", "levels/" + saved)).contains("chest.tx", "pit.tj", tileset);
        Files.delete(work.folder().resolve("stone.png"));

        List<MapObject> objects = Maps.read(work, "levels/" + saved).data().objects();

        assertThat(objects)
                .extracting("name", "className", "shape", "x", "y", "angle", "properties")
                .containsExactly(
                        tuple(
                                "chest",
                                "Chest",
                                ObjectShape.TILE,
                                116.0,
                                -42.0,
                                0.0,
                                Map.of("gold", 2L, "locked", false)),
                        tuple("big", "Chest", ObjectShape.TILE, 32.0, 32.0, 0.0, Map.of("gold", 3L, "locked", false)),
                        tuple("", "Pit", ObjectShape.ELLIPSE, 30.0, -45.0, -90.0, Map.of()));
    }

    @Test
    void aMapThatWasSavedWithoutItsImagesHasTheSameWalls() throws Exception {
        work.write("m.tmx", Maps.drawn("1.2\n.34", ""));
        MapSpec whole = Maps.read(work, "m.tmx");
        Files.delete(work.folder().resolve("stone.png"));

        for (String saved : List.of("saved.tmx", "saved.tmj")) {
            tiled.save("m.tmx", saved);
            assertThat(Maps.read(work, saved).solids()).isEqualTo(whole.solids());
        }
    }

    @ParameterizedTest
    @CsvSource({"saved.tmx,0", "saved.tmx,1", "saved.tmj,0", "saved.tmj,1"})
    void anEmptyLayerHasNoWalls(String saved, int infinite) throws Exception {
        work.write("m.tmx", Maps.drawn("..", "").replace("<map ", "<map infinite=\"" + infinite + "\" "));
        tiled.save("m.tmx", saved);

        assertThat(covered(Maps.read(work, saved))).isEmpty();
    }

    private static String encoded(int[] gids, String encoding, String compression) throws IOException {
        var numbers = Arrays.stream(gids).mapToObj(Integer::toUnsignedString);
        if (!encoding.equals("base64")) {
            return encoding.isEmpty()
                    ? numbers.map(gid -> "<tile gid=\"" + gid + "\"/>").collect(joining())
                    : numbers.collect(joining(","));
        }
        var cells = ByteBuffer.allocate(gids.length * Integer.BYTES).order(ByteOrder.LITTLE_ENDIAN);
        cells.asIntBuffer().put(gids);
        var packed = new ByteArrayOutputStream();
        try (OutputStream out = switch (compression) {
            case "zlib" -> new DeflaterOutputStream(packed);
            case "gzip" -> new GZIPOutputStream(packed);
            case "zstd" -> new ZstdOutputStream(packed);
            default -> packed;
        }) {
            out.write(cells.array());
        }
        return Base64.getEncoder().encodeToString(packed.toByteArray());
    }

    private static List<String> filled(int[] gids, int firstColumn, int firstRow) {
        var cells = new ArrayList<String>();
        for (int i = 0; i < gids.length; i++) {
            if (gids[i] != 0) {
                cells.add((firstColumn + i % WIDTH) * 16.0 + " " + (firstRow + i / WIDTH) * 16.0);
            }
        }
        return cells;
    }

    /** The top left pixel of each cell, once for each wall over it. */
    private static List<String> covered(MapSpec map) {
        var cells = new ArrayList<String>();
        for (MapSpec.Wall wall : map.solids().getFirst().walls()) {
            var box = (Shape.Box) wall.shape();
            for (int across = 0; across < 2 * box.halfX(); across += 16) {
                for (int down = 0; down < 2 * box.halfY(); down += 16) {
                    cells.add((wall.x() - box.halfX() + across) + " " + (-wall.y() - box.halfY() + down));
                }
            }
        }
        return cells;
    }
}
