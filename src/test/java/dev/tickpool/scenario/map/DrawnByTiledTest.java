package dev.tickpool.scenario.map;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import dev.tickpool.fixture.WorldTest;
import dev.tickpool.job.Workspace;
import java.awt.Polygon;
import java.awt.Shape;
import java.awt.geom.AffineTransform;
import java.awt.geom.Ellipse2D;
import java.awt.geom.Rectangle2D;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Each tile is painted just where its collision shape is, so a random map is solid where Tiled's picture has paint. */
@WorldTest
class DrawnByTiledTest {
    private static final int CELLS = 24;
    private static final int STEP = 5;
    /** In pixels: Tiled draws an outline and a shadow round an object. */
    private static final int SLACK = 4;

    private static final List<String> ALIGNMENTS =
            List.of("unspecified", "topleft", "top", "topright", "left", "center", "right", "bottom", "bottomright");

    private static final List<String> COLLISIONS = List.of(
            "",
            "<object x=\"2\" y=\"2\"><polygon points=\"0,0 28,0 28,10 12,10 12,28 0,20\"/></object>",
            "<object x=\"14\" y=\"3\" width=\"17\" height=\"12\"/>",
            "<object x=\"10\" y=\"0\" width=\"28\" height=\"14\" rotation=\"40\"><ellipse/></object>");

    private static final List<Shape> PAINTED = List.of(
            new Rectangle2D.Double(0, 0, 99, 99),
            new Polygon(new int[] {2, 30, 30, 14, 14, 2}, new int[] {2, 2, 12, 12, 30, 22}, 6),
            new Rectangle2D.Double(14, 3, 17, 12),
            AffineTransform.getRotateInstance(Math.toRadians(40), 10, 0)
                    .createTransformedShape(new Ellipse2D.Double(10, 0, 28, 14)));

    @TempDir
    Path folder;

    @ParameterizedTest
    @ValueSource(ints = {0, 1, 2, 3, 4, 5, 6, 7, 8})
    void wallsAreWhereTiledDrawsThem(int seed) throws Exception {
        var tiled = new Tiled(folder);
        var random = new SplittableRandom(seed);
        new Workspace(folder)
                .write("m.tmx", Maps.tmx(CELLS, CELLS, tileset(random, ALIGNMENTS.get(seed)) + group(random)));
        String saved = seed % 2 == 0 ? "saved.tmx" : "saved.tmj";

        // A # is in a wall, a + is near one, and a dot is far from all.
        var world = Maps.on(tiled.save("m.tmx", saved))
                .directedBy("""
                const touches = (radius, at) => world.overlap({ shape: "sphere", radius }, at, "map:walls").length > 0;
                for (let y = %2$d; y < %1$d; y += %2$d) {
                  let row = "";
                  for (let x = %2$d; x < %1$d; x += %2$d) {
                    const at = { x: x + 0.5, y: -y - 0.5, z: %4$d };
                    row += !touches(%3$d, at) ? "." : touches(0, at) ? "#" : "+";
                  }
                  note(row);
                }""".formatted(CELLS * 16 - STEP, STEP, SLACK, seed % 3 * 500));
        List<String> rows = world.start().notes();

        BufferedImage picture = tiled.draw(saved);
        var wrong = new ArrayList<String>();
        for (int row = 0; row < rows.size(); row++) {
            for (int column = 0; column < rows.get(row).length(); column++) {
                int x = (column + 1) * STEP;
                int y = (row + 1) * STEP;
                char found = rows.get(row).charAt(column);
                if (found == '#' ? !hasPaint(picture, x, y, 2) : found == '.' && hasPaint(picture, x, y, 0)) {
                    wrong.add(found + " at " + x + "," + y);
                }
            }
        }
        assertThat(String.join("", rows)).contains("###", "...");
        assertThat(wrong).isEmpty();
    }

    /** Its tiles are larger than the grid, and not square. */
    private String tileset(SplittableRandom random, String alignment) throws IOException {
        int width = random.nextInt(32, 40);
        int height = random.nextInt(40, 56);
        var image = new BufferedImage(width * PAINTED.size(), height, BufferedImage.TYPE_INT_ARGB);
        for (int x = 0; x < image.getWidth(); x++) {
            for (int y = 0; y < height; y++) {
                image.setRGB(x, y, PAINTED.get(x / width).contains(x % width + 0.5, y + 0.5) ? 0xFF000000 : 0);
            }
        }
        ImageIO.write(image, "png", folder.resolve("tiles.png").toFile());
        String tiles = IntStream.range(1, COLLISIONS.size())
                .mapToObj(
                        id -> "<tile id=\"%d\"><objectgroup>%s</objectgroup></tile>".formatted(id, COLLISIONS.get(id)))
                .collect(joining());
        return """
                <tileset firstgid="1" name="t" tilewidth="%d" tileheight="%d" objectalignment="%s">
                <tileoffset x="%d" y="%d"/><image source="tiles.png"/>%s</tileset>""".formatted(width, height, alignment, random.nextInt(-9, 9), random.nextInt(-9, 9), tiles);
    }

    /** No offset is negative, since Tiled would then move the whole picture. */
    private static String group(SplittableRandom random) {
        String cells = IntStream.range(0, CELLS * CELLS)
                .mapToObj(_ -> random.nextInt(30) == 0 ? gid(random, 3) : "0")
                .collect(joining(","));
        String tiles =
                Maps.layer(CELLS, CELLS, "encoding=\"csv\"", cells).replace("\"walls\"", "\"tiles\" offsety=\"7\"");
        String objects =
                IntStream.range(1, 13).mapToObj(id -> object(random, id)).collect(joining());
        return """
                <group name="walls" offsetx="%d" offsety="%d">%s<group name="inner" offsetx="11">%s</group></group>""".formatted(random.nextInt(20), random.nextInt(20), tiles, Maps.objects("things", objects));
    }

    private static String object(SplittableRandom random, int id) {
        String rest = switch (id % 6) {
            case 0 -> ">";
            case 1 -> "><ellipse/>";
            // Tiled draws a large dot on the first point, which is here deep in a notch.
            case 2 -> "><polygon points=\"20,15 50,25 40,45 -10,30 0,0 50,-10 50,5\"/>";
            default -> " gid=\"" + gid(random, 2) + "\">";
        };
        return "<object id=\"%d\" x=\"%d.5\" y=\"%d\" width=\"%d\" height=\"%d\" rotation=\"%d\"%s</object>"
                .formatted(
                        id,
                        random.nextInt(CELLS * 16),
                        random.nextInt(CELLS * 16),
                        random.nextInt(25, 60),
                        random.nextInt(30, 60),
                        random.nextBoolean() ? 90 * random.nextInt(4) : random.nextInt(-180, 180),
                        rest);
    }

    /** Any tile, with any of the first so many flips. */
    private static String gid(SplittableRandom random, int flips) {
        return Integer.toUnsignedString(random.nextInt(1 << flips) << (32 - flips) | random.nextInt(1, 5));
    }

    private static boolean hasPaint(BufferedImage picture, int x, int y, int within) {
        int side = 2 * within + 1;
        return IntStream.of(picture.getRGB(x - within, y - within, side, side, null, 0, side))
                .anyMatch(colour -> colour >>> 24 != 0);
    }
}
