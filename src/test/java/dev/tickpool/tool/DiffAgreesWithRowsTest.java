package dev.tickpool.tool;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tickpool.job.Workspace;
import dev.tickpool.text.Json;
import dev.tickpool.text.KeyPath;
import dev.tickpool.text.Node;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.LongStream;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import tools.jackson.core.type.TypeReference;

/** A baseline and {@code diff}, on seeded random edits to the examples. {@code -Dedits=500} makes it a soak. */
class DiffAgreesWithRowsTest {
    private static final int EDITS = Integer.getInteger("edits", 14);
    private static final int TICKS = 180;
    private static final int TICKS_A_SECOND = 60;

    private Workspace work;

    @ParameterizedTest
    @ValueSource(
            strings = {
                "boss-phases",
                "bulletml",
                "dungeon",
                "galaga",
                "horde",
                "leak",
                "pickups",
                "survivors",
                "tick-order",
                "tower-defence"
            })
    void aRowChangesJustWhenDiffNamesALastingDifference(String example, @TempDir Path folder) {
        work = new Workspace(folder);
        String original = work.tickpool(
                        "bundle", "scripts/" + example + "/scenario.yaml", "--ticks=" + TICKS, "--set=expect={}")
                .out();
        work.write("old.json", original);
        work.tickpool("sweep", "./old.json", "--seeds=1", "--out", "./old.csv");
        var edits = new RandomEdits(new Random(example.hashCode()));
        int changedRows = 0;

        for (int i = 0; i < EDITS; i++) {
            Map<String, Object> bundle = Json.MAPPER.readValue(original, new TypeReference<>() {});
            String edit = edits.apply(bundle);
            work.write("new.json", Json.text(bundle));
            var gate = work.tickpool("sweep", "./new.json", "--seeds=1", "--baseline", "./old.csv", "--json");
            var diff = work.tickpool("diff", "./old.json", "./new.json", "--seeds=1", "--json");
            if (gate.out().isEmpty() || diff.err().contains("the new scenario: ")) {
                assertThat(List.of(gate.status(), diff.status()))
                        .as("neither loads " + edit)
                        .containsOnly(2);
                continue;
            }
            List<Node> differences = diff.json().get("differences").items();
            if (!gate.json().get("baseline").get("changed").items().isEmpty()) {
                changedRows++;
                assertThat(differences)
                        .as(edit)
                        .singleElement()
                        .matches(one -> !one.get("path").text().matches("hash|digest"));
            } else if (!differences.isEmpty()) {
                assertThat(isOverWithinASecond(differences.getFirst()))
                        .as(edit + diff.out())
                        .isTrue();
            }
        }

        assertThat(changedRows).as("edits that changed the row").isPositive();
    }

    /** Judged from what {@code run} shows of each tick, which does not come from the record of the fight. */
    private boolean isOverWithinASecond(Node difference) {
        long first = difference.get("tick").whole(0, TICKS);
        String path = difference.get("path").text();
        return !path.matches("spawned|active|cause|hit.*|pools.*|stopped|error")
                && LongStream.range(first + 1, Math.min(first + TICKS_A_SECOND, TICKS + 1))
                        .anyMatch(tick -> {
                            Object old = shown("./old.json", tick, difference);
                            return old != null && old.equals(shown("./new.json", tick, difference));
                        });
    }

    /** Null once the actor's life is over. Of its fields only the values count, and no blank one, as in the digest. */
    private Object shown(String file, long tick, Node difference) {
        Node summary = work.tickpool("run", file, "--seed=1", "--ticks=" + tick, "--dump-at=" + tick, "--json")
                .json();
        String path = difference.get("path").text();
        Node holder = !difference.get("actor").present()
                ? summary
                : summary.get("dumps").items().getFirst().get("actors").items().stream()
                        .filter(actor -> actor.get("id")
                                .data()
                                .equals(difference.get("actor").get("id").data()))
                        .findFirst()
                        .orElse(null);
        if (holder == null || !path.startsWith("state.")) {
            String key = path.startsWith("random") ? "hash" : path.replaceFirst("^(components).*|\\[.*", "$1");
            return holder == null
                    ? null
                    : Json.text(KeyPath.parse(key).get(holder).data());
        }
        return holder.get("state").object().values().stream()
                .map(Json::text)
                .filter(value -> !value.matches("null|0|false|\\[]|\"\""))
                .sorted()
                .toList();
    }
}
