package dev.tickpool.scenario.map;

import static dev.tickpool.fixture.WorldBuilder.aWorld;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.tickpool.api.Actor;
import dev.tickpool.api.Poolable;
import dev.tickpool.api.ReturnCause;
import dev.tickpool.engine.Subsystems;
import dev.tickpool.fixture.WorldTest;
import dev.tickpool.world.Assembler;
import dev.tickpool.world.RunOptions;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** What a map's walls and objects are in a running world. */
@WorldTest
class MapWorldTest {
    private static final String BALL = "collider: { shape: sphere, radius: 2, channel: ball, blockedBy: [wall] }";
    private static final String ROOM = """
            111111
            1....1
            1....1
            134341""";

    @Test
    void aRoomOfTilesIsFourBoxes() {
        var world = Maps.on(Maps.drawn(ROOM, "")).directedBy("""
                for (const { x, y, collider } of world.all("map:walls")) note(x, y, ...collider.halfExtents.slice(0, 2));""");

        assertThat(world.start().notes()).containsExactly("48 -8 48 8", "8 -32 8 16", "88 -32 8 16", "48 -56 48 8");
    }

    @ParameterizedTest
    @ValueSource(strings = {"shape: sphere, radius: 2", "shape: box, halfExtents: [2, 2]"})
    void anActorThatIsPressedAgainstAWallSlidesOverItsSeams(String shape) {
        // The rows have other ends, so the wall on the left is a box for each.
        var world = Maps.on(Maps.drawn("111.\n.11.\n111.\n.11.\n111.", ""))
                .scripted(
                        "Walker",
                        "collider: { " + shape + ", channel: walker, blockedBy: [wall] }",
                        "onTick() { this.vx = -100; this.vy = -60; }")
                .actor("type: Walker, name: walker, x: 50, y: -5")
                .run(60);

        assertThat(world.actor("walker").x()).isCloseTo(50, within(1e-6));
        assertThat(world.actor("walker").y()).isCloseTo(-65, within(1e-6));
    }

    @Test
    void slopesInARowAreOneRamp() {
        var world = Maps.on(Maps.drawn("...2\n..21\n.211\n2111", ""))
                .type("Ball", BALL)
                .actor("type: Ball, name: ball, x: 0, y: -56, vx: 80")
                .run(60);

        // It meets the line y = x - 64 at its radius, and then keeps half of its speed along x.
        double touch = 8 - 2 * Math.sqrt(2);
        assertThat(world.actor("ball").x()).isCloseTo(touch + (80 - touch) / 2, within(1e-6));
        assertThat(world.actor("ball").y()).isCloseTo(-56 + (80 - touch) / 2, within(1e-6));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            box     | width="20" height="20">
            sphere  | width="20" height="20"><ellipse/>
            polygon | ><polygon points="0,0 20,10 0,20"/>
            box     | ><polyline points="0,0 0,20"/>
            """)
    void aWallShowsItsShapeAndBlocksAtAnyHeight(String shape, String object) {
        var world = Maps.on(Maps.tmx(9, 9, Maps.objects("walls", "<object x=\"50\" y=\"0\" " + object + "</object>")))
                .type("Ball", BALL)
                .type("Shot", "returnOnHit: true, collider: { shape: sphere, radius: 1, channel: shot, hits: [wall] }")
                .pool("shots", "type: Shot")
                .actor("type: Shot, y: -10, z: 500, vx: 100")
                .actor("type: Ball, name: low, y: -10, vx: 100")
                .actor("type: Ball, name: high, y: -10, z: 900, vx: 100")
                .directedBy("""
                        const hit = world.raycast({ x: 0, y: -10, z: -900 }, { x: 99, y: -10, z: -900 }, { channel: "wall" });
                        note(hit.distance, hit.actor.collider.shape);""")
                .run(60);

        assertThat(world.notes()).containsExactly("50 " + shape);
        assertThat(world.pool("shots").active()).isZero();
        assertThat(world.actor("low").x()).isCloseTo(48, within(1e-6));
        assertThat(world.actor("high").x()).isCloseTo(48, within(1e-6));
    }

    @ParameterizedTest
    @ValueSource(strings = {"type", "class"})
    void objectsSpawnAtTheirCentresBeforeTheActors(String attribute) {
        var world = Maps.on(Maps.tmx(9, 9, Maps.objects("walls", """
                        <object id="1" name="bat" KEY="Bat" x="10" y="20" width="8" height="4" rotation="90">
                        <properties><property name="hp" type="int" value="9"/></properties></object>
                        <object id="2" KEY="Bat" x="3" y="4"><point/></object>
                        <object id="3" KEY="Zone" x="1" y="1"><point/></object>""".replace("KEY", attribute))))
                .type("Bat", "fields: { hp: 1 }")
                .actor("type: Bat, name: pet, attachTo: bat")
                .directedBy("""
                        for (const bat of world.all("Bat")) note(bat.name, bat.x, bat.y, bat.hp);
                        note(world.find("bat").angle, world.all("map:walls").length);""");

        assertThat(world.start().notes()).containsExactly("bat 8 -24 9", "null 3 -4 1", "pet 8 -24 1", "-90 0");
    }

    @Test
    void aTemplatesNameIsNoActorsWhereItsInstancesShareIt() {
        var world = Maps.on(Maps.tmx(9, 9, Maps.objects("walls", """
                        <object template="bat.tx"/><object template="bat.tx"/><object template="bat.tx" name="boss"/>""")))
                .file("bat.tx", "<template><object name=\"bat\" type=\"Bat\"/></template>")
                .type("Bat")
                .directedBy("note(...world.all('Bat').map((bat) => bat.name));");

        assertThat(world.start().notes()).containsExactly("null null boss");
    }

    @Test
    void scriptsSeeARouteInTheWorldsPlacesAndCannotChangeIt() {
        String route = Maps.objects("routes", """
                <object id="4" name="patrol" x="10" y="20" rotation="90"><polyline points="0,0 30,0"/></object>""");
        var world = Maps.on(Maps.drawn(ROOM, "<group name=\"ai\" offsetx=\"100\">" + route + "</group>"))
                .directedBy("""
                        const { map } = world, [route] = map.objects;
                        note(route.name, route.layer, route.shape, JSON.stringify(route.points));
                        note(JSON.stringify(map.bounds), map.layers.map((layer) => layer.path));
                        note([map, map.objects, route, route.points, route.points[0], route.properties].every(Object.isFrozen));""");

        assertThat(world.start().notes())
                .containsExactly(
                        "patrol routes polyline [{\"x\":110,\"y\":-20},{\"x\":110,\"y\":-50}]",
                        "{\"minX\":0,\"minY\":-64,\"maxX\":96,\"maxY\":0} walls,ai,ai/routes",
                        "true");
    }

    @Test
    void withoutAMapItIsNull() {
        assertThat(aWorld().directedBy("note(world.map);").start().notes()).containsExactly("null");
    }

    @Test
    void aBeanIsSpawnedReadsTheMapAndIsBlocked() {
        class Drone implements Poolable {
            @Override
            public void onSpawnFromPool(Actor actor, Map<String, Object> args) {
                actor.world().log("exit at " + actor.world().map().find("exit").x());
            }

            @Override
            public void onReturnToPool(Actor actor, ReturnCause cause) {}
        }
        var world = Maps.on(Maps.drawn(ROOM, Maps.objects("things", """
                        <object name="drone" type="Drone" x="30" y="30"/><object name="exit" x="60" width="10"/>""")))
                .type("Drone", "bean: drone, speed: 100, " + BALL)
                .start(new Assembler(Subsystems.standard(), _ -> Drone::new), RunOptions.DEFAULT)
                .step(60);

        assertThat(world.notes()).containsExactly("exit at 65.0");
        assertThat(world.actor("drone").x()).isCloseTo(5 * 16 - 2, within(1e-6));
    }
}
