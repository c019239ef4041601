package dev.tickpool.web;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tickpool.text.Json;
import dev.tickpool.text.Node;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** What scripts draw, and the timeline of a life, over REST. */
class DrawingTest extends ServiceTest {
    private static final String EVERY_KIND = """
            onTick() {
              if (world.tick !== 2) return;
              world.draw.line(this, { x: 3, y: 4 });
              world.draw.circle(this, 5, { color: "red", category: "range", duration: 0.05 });
              world.draw.cone(this, 90, 60, 7);
              world.draw.path([{ x: 1, y: 2 }, this]);
              world.draw.text(this, 12);
            }""";

    private static String scenario(String members) {
        return Json.text(Map.of(
                "types",
                Map.of(
                        "Hero",
                        Map.of(
                                "collider",
                                Map.of("shape", "sphere", "radius", 1, "channel", "hero", "hits", List.of("hero")),
                                "source",
                                "import { Actor, world } from 'tickpool'; export default class extends Actor { %s }"
                                        .formatted(members))),
                "actors",
                List.of(Map.of("type", "Hero", "x", 10))));
    }

    private String played(String members, int ticks) {
        String world = api.create(scenario(members));
        api.post(world + "/step", "{\"ticks\": " + ticks + "}").expect(200);
        return world;
    }

    private Node read(String path) {
        return Node.of(Json.parse(api.get(path).expect(200).body()));
    }

    /** Each item's values under these keys. */
    private static List<String> rows(Node list, String... keys) {
        return list.items().stream()
                .map(item -> Stream.of(keys)
                        .map(key -> String.valueOf(item.get(key).data()).replace(".0", ""))
                        .collect(Collectors.joining(" ")))
                .toList();
    }

    private List<String> drawn(String world, int tick) {
        return rows(
                read(world + "/frames/" + tick + "?parts=actors").get("drawings"),
                "kind",
                "actor",
                "category",
                "color",
                "text",
                "numbers");
    }

    @Test
    void aPastTickHasWhatWasDrawnInItAndWhatStillLasts() {
        String world = played(EVERY_KIND, 9);

        assertThat(drawn(world, 2))
                .containsExactly(
                        "line 1 general null null [10, 0, 3, 4]",
                        "circle 1 range red null [10, 0, 5]",
                        "cone 1 general null null [10, 0, 90, 60, 7]",
                        "path 1 general null null [1, 2, 10, 0]",
                        "text 1 general null 12 [10, 0]");
        assertThat(drawn(world, 4)).containsExactly("circle 1 range red null [10, 0, 5]");
        assertThat(drawn(world, 5)).isEmpty();
        assertThat(drawn(world, 1)).isEmpty();
    }

    @Test
    void drawingChangesNoHash() {
        assertThat(read(played(EVERY_KIND, 3)).get("hash").text())
                .isEqualTo(read(played("onTick() {}", 3)).get("hash").text());
    }

    @Test
    void pastTheBoundTheyAreDroppedAndCounted() {
        Node frame = read(played("""
                        onTick() {
                          world.draw.path(Array(10001).fill(this));
                          for (let i = 0; i < 5002; i++) world.draw.circle(this, 1);
                        }""", 2) + "/frames/latest");

        assertThat(frame.get("drawings").items()).hasSize(5000);
        assertThat(frame.get("droppedDrawings").number()).isEqualTo(3);
    }

    @Test
    void aWalkersPathIsDrawn() {
        String world = played("onSpawnFromPool() { world.navigate(this, { x: 50, y: 0 }, { speed: 60 }); }", 5);

        assertThat(drawn(world, 3)).containsExactly("path 1 walks null null [13, 0, 50, 0]");
    }

    @Test
    void aTimelineHasALifesEventsAndTheChangesOfItsTextsAndFlags() {
        String world = played("""
                mode = "idle"; #angry = false; brain = { state: "a" }; hp = 3;
                onTick() {
                  if (this.id !== 1) return;
                  this.hp--;
                  if (world.tick === 2) this.mode = "chase";
                  if (world.tick === 3) world.spawn("Hero", { x: 11 });
                  if (world.tick === 5) { this.#angry = true; this.brain.state = null; }
                  if (world.tick === 7) { this.mode = "dead"; this.release(); }
                }""", 4);
        List<String> early = List.of(
                "0 spawn null Hero",
                "0 field mode idle",
                "0 field #angry false",
                "0 field brain.state a",
                "2 field mode chase",
                "3 hit null Hero #2");
        assertThat(timeline(world, 1)).containsExactlyInAnyOrderElementsOf(early);

        api.post(world + "/step", "{\"ticks\": 6}").expect(200);

        assertThat(timeline(world, 1).subList(early.size(), early.size() + 4))
                .containsExactly(
                        "5 field #angry true",
                        "5 field brain.state null",
                        "7 field mode dead",
                        "7 return null released");
        assertThat(timeline(world, 2)).startsWith("3 spawn null Hero").contains("3 hit null Hero #1");
        assertThat(timeline(world, 3)).isEmpty();
    }

    private List<String> timeline(String world, int actor) {
        return rows(read(world + "/actors/" + actor + "/timeline").get("marks"), "tick", "kind", "field", "value");
    }
}
