package dev.tickpool.script;

import static dev.tickpool.fixture.WorldBuilder.aWorld;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import dev.tickpool.api.ReturnCause;
import dev.tickpool.api.TickGroup;
import dev.tickpool.fixture.WorldTest;
import dev.tickpool.scenario.map.Maps;
import dev.tickpool.text.Words;
import java.io.IOException;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Holds {@code tickpool.d.ts} to the objects that scripts are really given. */
@WorldTest
class TypingsTest {
    private static final String REFLECTION = """
            import * as tickpool from "tickpool";
            import * as patterns from "tickpool/patterns";
            import * as tests from "tickpool/test";
            const properties = (object) => object === null || object === Object.prototype ? []
              : [...Object.entries(Object.getOwnPropertyDescriptors(object)), ...properties(Object.getPrototypeOf(object))];
            const members = (object) => [...new Set(properties(object).map(([name]) => name))]
              .filter((name) => name !== "constructor" && !name.startsWith("$"));
            const setters = (object) => [...new Set(properties(object).filter(([, { set }]) => set).map(([name]) => name))];
            """;
    private static final String BALL = "collider: { shape: sphere, radius: 1, channel: ball, hits: [ball] }";

    private final Typings typings = new Typings();

    TypingsTest() throws IOException {}

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            World        | world
            Metrics      | world.metrics
            Actor        | ball
            Component    | ball.component("part")
            TickFunction | ball.tick
            Collider     | ball.collider
            Pool         | world.pool("Ball")
            RandomStream | world.random("a")
            Timer        | ball.after(1, () => {})
            Cancellable  | world.pool("Ball").onDespawn(() => {})
            RayHit       | world.raycast({ x: -5, y: 0 }, { x: 5, y: 0 }, "Ball")
            Console      | console
            """)
    void aTypeHasTheMembersOfItsObjectAndTheSameOnesAreWritable(String type, String object) {
        List<String> notes = aWorld().importing(REFLECTION)
                .type("Ball", BALL)
                .component("Ball", "part", "", "")
                .directedBy(
                        "const ball = world.spawn('Ball'); note(members(%s)); note(setters(%<s));".formatted(object))
                .start()
                .notes();

        assertThat(typings.members(type)).containsExactlyInAnyOrder(names(notes.getFirst()));
        assertThat(typings.writable(type)).containsExactlyInAnyOrder(names(notes.getLast()));
    }

    @ParameterizedTest
    @CsvSource({"TiledMap,map", "MapLayer,map.layers[0]", "MapObject,map.objects[0]", "MapTileset,map.tilesets[0]"})
    void aPartOfAMapHasTheDeclaredMembers(String type, String part) {
        var world = aWorld().with("map: { file: m.tmx }")
                .file("m.tmx", Maps.drawn("1", Maps.objects("things", "<object/>")))
                .directedBy("note(Object.keys(world." + part + "));")
                .start();

        assertThat(typings.members(type))
                .containsExactlyInAnyOrder(names(world.notes().getFirst()));
    }

    @Test
    void aHitHasTheDeclaredMembers() {
        var world = aWorld().importing(REFLECTION)
                .scripted("Ball", BALL, "onHit(other, hit) { note(members(hit)); }")
                .actor("type: Ball")
                .actor("type: Ball")
                .run(1);

        assertThat(typings.members("Hit"))
                .containsExactlyInAnyOrder(names(world.notes().getFirst()));
    }

    @Test
    void theModulesExportWhatIsDeclared() {
        List<String> notes = aWorld().importing(REFLECTION)
                .directedBy("note(Object.keys(tickpool)); note(Object.keys(tests)); note(Object.keys(patterns));")
                .start()
                .notes();

        assertThat(typings.exports("tickpool")).containsExactlyInAnyOrder(names(notes.getFirst()));
        assertThat(typings.exports("tickpool/test")).containsExactlyInAnyOrder(names(notes.get(1)));
        assertThat(typings.exports("tickpool/patterns")).containsExactlyInAnyOrder(names(notes.getLast()));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            SpawnOptions | world.spawn("Director", { unknown: 1 })
            PoolOptions  | world.declarePool("more", { unknown: 1 })
            """)
    void theDeclaredOptionsAreThoseThatAreAccepted(String type, String call) {
        String reason = aWorld().directedBy(call).failure().reason();

        assertThat(typings.members(type)).containsExactlyInAnyOrder(names(reason.split("those are ", 2)[1]));
    }

    @Test
    void everyDeclaredHookIsCalled() {
        var world = aWorld().scripted("Ball", BALL + ", poolable: false, lifeSpan: 0.05", noting("Actor"))
                .component("Ball", "part", "", noting("Component"))
                .actor("type: Ball")
                .actor("type: Ball")
                .run(5);

        for (String type : List.of("Actor", "Component")) {
            assertThat(typings.hooks(type))
                    .contains("onTick")
                    .allSatisfy(hook -> assertThat(world.notes()).contains(type + "." + hook));
        }
    }

    @Test
    void theDeclaredWordsAreTheEngines() {
        assertThat(typings.words("ReturnCause")).isEqualTo(Words.all(ReturnCause.class));
        assertThat(typings.words("TickGroup")).isEqualTo(Words.all(TickGroup.class));
    }

    private String noting(String type) {
        return typings.hooks(type).stream()
                .map(hook -> hook + "() { note('" + type + "." + hook + "'); }")
                .collect(joining(" "));
    }

    private static String[] names(String list) {
        return list.isEmpty() ? new String[0] : list.split(", ?");
    }
}
