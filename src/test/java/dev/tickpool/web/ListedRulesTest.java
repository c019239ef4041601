package dev.tickpool.web;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.springframework.test.context.DynamicPropertyRegistry;
import org.springframework.test.context.DynamicPropertySource;
import org.springframework.util.FileSystemUtils;
import tools.jackson.databind.json.JsonMapper;
import tools.jackson.databind.node.ObjectNode;

/**
 * The last build that stamped no journals wrote these files, so they are never made again. Their world is a fork of
 * {@link ChangedRulesTest}'s {@code turn}, and its stored summary lists {@code changedRules}.
 */
class ListedRulesTest extends ServiceTest {
    private static final Path FILES = Path.of("src/test/resources/listed-rules");

    @DynamicPropertySource
    static void openACopy(DynamicPropertyRegistry settings) throws IOException {
        Path copy = Files.createTempDirectory(Path.of("target"), "listed-rules");
        FileSystemUtils.copyRecursively(FILES.resolve("data"), copy);
        settings.add("tickpool.data", copy::toString);
    }

    @Test
    void theDataFolderAndTheExportOpenWithTheSameSummaryLessTheList() throws IOException {
        String file = Files.readString(FILES.resolve("world.json"));
        var written = (ObjectNode) JsonMapper.shared()
                .readTree(JsonMapper.shared().readTree(file).get("summary").asString());
        String stored = "/v1/worlds/" + written.remove("id").asString();
        assertThat(written.remove("changedRules")).isNotEmpty();

        assertThat(((ObjectNode) api.get("/v1/worlds").at("/items/0"))
                        .remove(List.of("id", "name", "seed", "unlimitedPools")))
                .isEqualTo(written);
        for (String world : List.of(stored, api.importWorld(file).world())) {
            assertThat(((ObjectNode) api.get(world).at("")).remove(List.of("id")))
                    .isEqualTo(written);
            assertThat(api.step(world, 1).expect(200).tick()).isEqualTo(41);
        }
    }
}
