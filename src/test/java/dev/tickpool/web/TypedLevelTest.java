package dev.tickpool.web;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tickpool.text.Json;
import java.util.Map;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

/** A level in TypeScript, with a sheet, through REST. */
class TypedLevelTest extends ServiceTest {
    private static final String BAT = """
            import { Actor, Hit, world } from "tickpool";

            interface Unused {}
            export default class extends Actor {
              declare bite: number;
              onTick(): void { world.metrics.add("bitten", this.bite); }
            }
            """;

    private String world;

    @BeforeEach
    void createTheLevel() {
        world = api.create("""
                tables: { foes: foes.csv }
                types: { Bat: { script: bat.ts, row: foes.Bat } }
                actors: [{ type: Bat }]
                expect: { metrics.biten: 0, metrics.roars: 0 }
                files: %s
                """.formatted(Json.text(Map.of("bat.ts", BAT, "foes.csv", "name;bite\nBat;1,5\nOgre;7\n"))));
    }

    @Test
    void itPlaysAndItsExportReplays() {
        Reply played = api.step(world, 4);

        assertThat(played.number("/metrics/bitten")).isEqualTo(4 * 1.5);
        assertThat(api.importWorld(api.get(world + "/export").body()).hash()).isEqualTo(played.hash());
    }

    @Test
    void aForkTakesMendedTypeScriptAndAnErrorIsOnItsLine() {
        api.step(world, 1);

        api.fork(world, Map.of("bat.ts", BAT.replace("this.bite)", "this.no.such)")))
                .problem(422, "bat.ts:6:");
    }

    @Test
    void aLaterTypeMayTakeARowAndNameAMetric() {
        assertThat(api.step(world, 1).each("/expectations", "met")).containsExactly("false", "false");
        String ogre = "import { Actor, world } from 'tickpool';"
                + " export default class extends Actor { roar() { world.metrics.add('roars'); } }";

        api.put(world + "/types/Ogre", Json.text(Map.of("row", "foes.Ogre", "source", ogre.replace('\'', '"'))))
                .expect(201);
        api.post(world + "/actors", "{'type': 'Ogre', 'name': 'ogre'}");

        assertThat(api.get(world + "/actors/ogre").whole("/state/bite")).isEqualTo(7);
        Reply summary = api.step(world, 1);
        assertThat(summary.each("/expectations", "met")).containsExactly("false", "true");
        assertThat(summary.text("/expectations/0/error")).endsWith("did you mean 'bitten'?");
    }
}
