package dev.tickpool.web;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tickpool.world.journal.ReleaseStamp;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.springframework.test.context.DynamicPropertyRegistry;
import org.springframework.test.context.DynamicPropertySource;
import org.springframework.util.FileSystemUtils;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;

/**
 * Release 0.1.0 wrote these files, so they are never made again. Each world ran for four seconds, with a beam that
 * turns past a player and two grenades whose fuse is shorter than their life span.
 *
 * <p>In {@code neither} the beam is slow and the fuse is due a tick earlier. In {@code timer} the fuse is due in the life
 * span's tick. In {@code turn} the beam turns twice and skipped the player; {@code turn-unhashed} is the same, but a
 * hit changes only a field, which no hash covers.
 */
class ChangedRulesTest extends ServiceTest {
    private static final Path FILES = Path.of("src/test/resources/changed-rules");

    @DynamicPropertySource
    static void openACopy(DynamicPropertyRegistry settings) throws IOException {
        Path copy = Files.createTempDirectory(Path.of("target"), "changed-rules");
        FileSystemUtils.copyRecursively(FILES.resolve("data"), copy);
        settings.add("tickpool.data", copy::toString);
    }

    @ParameterizedTest(name = "{0}")
    @ValueSource(strings = {"neither", "turn-unhashed"})
    void aWorldThatReplaysToItsHashesGoesOnAndIsStampedByItsFirstWrite(String name) throws IOException {
        assertThat(api.get(stored(name)).at("").has("readOnly")).isFalse();
        assertThat(stampOf(stored(name))).as("after a read").isNull();

        for (String world : storedAndImported(name)) {
            Reply summary = api.get(world);

            assertThat(summary.at("").has("readOnly")).as(summary.body()).isFalse();
            assertThat(summary.hash()).isEqualTo(summaryOf(name).get("hash").asString());
            assertThat(api.step(world, 1).expect(200).tick()).isEqualTo(41);
            assertThat(stampOf(world)).isEqualTo(ReleaseStamp.CURRENT);
        }
    }

    @ParameterizedTest(name = "{0}")
    @CsvSource({"timer, 9", "turn, 8"})
    void oneThatDoesNotNamesItsReleaseKeepsItsJournalAndForks(String name, int hp) throws IOException {
        for (String world : storedAndImported(name)) {
            Reply summary = api.get(world).expect(200);

            assertThat(summary.text("/readOnly"))
                    .startsWith("release 0.1.0 wrote")
                    .contains("at tick 20");
            assertThat(summary.hash()).isEqualTo(summaryOf(name).get("hash").asString());
            Reply export = api.get(world + "/export");
            assertThat(export.at("/journal")).isEqualTo(file(name).get("journal"));
            assertThat(api.importWorld(export.body()).text("/readOnly")).isEqualTo(summary.text("/readOnly"));
            api.step(world, 1).problem(409, "release 0.1.0 wrote", "fork");

            String fork = api.post(world + "/fork", "{}").world();
            assertThat(stampOf(fork)).isEqualTo(ReleaseStamp.CURRENT);
            assertThat(stampOf(world)).isNull();
            assertThat(api.get(fork + "/actors/player").whole("/state/hp")).isEqualTo(hp);
            assertThat(api.step(fork, 1).number("/metrics/blasts")).isEqualTo(2);
            String again = api.importWorld(api.get(fork + "/export").body()).world();
            assertThat(api.step(again, 1).expect(200).tick()).isEqualTo(42);
        }
    }

    @Test
    void aResetMakesAReadOnlyWorldThisReleases() throws IOException {
        String world =
                api.importWorld(Files.readString(FILES.resolve("turn.json"))).world();

        api.post(world + "/reset").expect(200);

        assertThat(stampOf(world)).isEqualTo(ReleaseStamp.CURRENT);
        assertThat(api.step(world, 1).expect(200).tick()).isEqualTo(1);
    }

    private String stampOf(String world) {
        return JsonMapper.shared()
                .readTree(api.get(world + "/export").text("/summary"))
                .path("release")
                .asString(null);
    }

    private static String stored(String name) {
        return "/v1/worlds/" + summaryOf(name).get("id").asString();
    }

    private List<String> storedAndImported(String name) throws IOException {
        return List.of(
                stored(name),
                api.importWorld(Files.readString(FILES.resolve(name + ".json"))).world());
    }

    private static JsonNode summaryOf(String name) {
        return JsonMapper.shared().readTree(file(name).get("summary").asString());
    }

    private static JsonNode file(String name) {
        return JsonMapper.shared().readTree(FILES.resolve(name + ".json"));
    }
}
