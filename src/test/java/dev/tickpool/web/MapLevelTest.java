package dev.tickpool.web;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.tickpool.scenario.map.Maps;
import dev.tickpool.text.Json;
import java.util.Map;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

/** A level with a map, through REST. */
class MapLevelTest extends ServiceTest {
    private static final String BALL = Maps.objects("things", "<object name=\"ball\" type=\"Ball\" x=\"8\" y=\"8\"/>");

    private String world;

    @BeforeEach
    void createTheLevel() {
        world = api.create("""
                map: { file: room.tmx, solid: { walls: wall } }
                types:
                  Ball: { speed: 100, collider: { shape: sphere, radius: 2, channel: ball, blockedBy: [wall] } }
                files: %s
                """.formatted(Json.text(Map.of("room.tmx", Maps.drawn("...1", BALL)))));
    }

    @Test
    void itPlaysAndItsExportReplays() {
        Reply played = api.step(world, 60);

        assertThat(api.get(world + "/actors/ball").number("/x")).isCloseTo(3 * 16 - 2, within(1e-6));
        assertThat(api.importWorld(api.get(world + "/export").body()).hash()).isEqualTo(played.hash());
    }

    @Test
    void aForkTakesAChangedMap() {
        api.step(world, 60);

        Reply fork = api.fork(world, Map.of("room.tmx", Maps.drawn("..11", BALL)));

        assertThat(api.get(fork.world() + "/actors/ball").number("/x")).isCloseTo(2 * 16 - 2, within(1e-6));
    }
}
