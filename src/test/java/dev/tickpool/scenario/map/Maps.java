package dev.tickpool.scenario.map;

import static dev.tickpool.fixture.WorldBuilder.aWorld;

import dev.tickpool.engine.spec.MapSpec;
import dev.tickpool.fixture.WorldBuilder;
import dev.tickpool.job.Workspace;
import dev.tickpool.scenario.Draft;
import dev.tickpool.text.DocumentLimits;
import java.nio.file.Path;

/** Small maps as text, for tests. */
public final class Maps {
    /** Four tiles of 16 by 16, from the number 1. The second is a slope that rises to the right. */
    public static final String TILESET = """
            <tileset firstgid="1" name="stone" tilewidth="16" tileheight="16" tilecount="4" columns="2">\
            <image source="stone.png" width="32" height="32"/><tile id="1"><objectgroup>\
            <object id="1" x="0" y="16"><polygon points="0,0 16,0 16,-16"/></object></objectgroup></tile></tileset>""";

    private Maps() {}

    /** A map with tiles of 16 by 16, whose content starts on line 2. */
    public static String tmx(int width, int height, String content) {
        return """
                <map version="1.8" orientation="orthogonal" width="%d" height="%d" tilewidth="16" tileheight="16">
                %s
                </map>""".formatted(width, height, content);
    }

    /** A map whose layer {@code walls} has these rows, with a digit for each tile and a dot for none. */
    public static String drawn(String rows, String moreLayers) {
        int width = rows.lines().findFirst().orElseThrow().length();
        int height = (int) rows.lines().count();
        String cells = String.join(",", rows.replace("\n", "").replace('.', '0').split(""));
        return tmx(width, height, TILESET + layer(width, height, "encoding=\"csv\"", cells) + moreLayers);
    }

    static String layer(int width, int height, String encoding, String data) {
        return "<layer name=\"walls\" width=\"%d\" height=\"%d\"><data %s>%s</data></layer>"
                .formatted(width, height, encoding, data);
    }

    public static String objects(String layer, String objects) {
        return "<objectgroup name=\"" + layer + "\">" + objects + "</objectgroup>";
    }

    /** A world on this map, whose layer {@code walls} is solid on the channel {@code wall}. */
    static WorldBuilder on(String map) {
        return aWorld().with("map: { file: m.tmx, solid: { walls: wall } }").file("m.tmx", map);
    }

    /** Reads a map from disk, with its layer {@code walls} solid. */
    static MapSpec read(Workspace work, String file) {
        String scenario = work.scenario("map: { file: " + file + ", solid: { walls: wall } }");
        return Draft.load(Path.of(scenario), DocumentLimits.DEFAULT)
                .check()
                .world()
                .map();
    }
}
