package dev.tickpool.web;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tickpool.scenario.Draft;
import dev.tickpool.text.DocumentLimits;
import dev.tickpool.text.Json;
import dev.tickpool.text.Node;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

class ViewerRoutesTest extends ServiceTest {
    private static final String IDLE = "import { Actor } from 'tickpool'; export default class extends Actor {}";

    private Node read(String path) {
        return Node.of(Json.parse(api.get(path).expect(200).body()));
    }

    @Test
    void thePageMayLoadOnlyWhatTheServerShips() {
        Reply page = api.offContract().get("/").expect(200);

        assertThat(page.headers().getFirst("Content-Security-Policy")).startsWith("default-src 'self';");
        assertThat(page.body()).contains("/viewer/main.js");
    }

    @Test
    void theExamplesAreThoseInScriptsWithEveryFileThatTheyUse() throws IOException {
        List<Node> examples = read("/v1/examples").get("items").items();

        try (var folders = Files.list(Path.of("scripts"))) {
            assertThat(examples.stream().map(example -> example.get("name").text()))
                    .containsExactlyInAnyOrderElementsOf(
                            folders.filter(folder -> Files.exists(folder.resolve("scenario.yaml")))
                                    .map(folder -> folder.getFileName().toString())
                                    .toList());
        }
        for (Node example : examples) {
            Path file = Path.of("scripts", example.get("name").text(), "scenario.yaml");
            assertThat(Draft.of(example.get("scenario"), DocumentLimits.DEFAULT)
                            .check()
                            .world()
                            .files())
                    .containsAllEntriesOf(Draft.load(file, DocumentLimits.DEFAULT)
                            .check()
                            .world()
                            .files());
            assertThat(example.get("scenario").get("files").entries().keySet())
                    .noneMatch(path -> path.contains(".test."));
            assertThat(example.get("description").text()).isNotBlank();
        }
    }

    @Test
    void theSourceHasTheLatestTextOfEachScriptUnderTheNameThatErrorsUse() {
        String world = api.create(Json.text(Map.of(
                "name", "duel",
                "tickRate", 30,
                "bounds", Map.of("maxX", 5),
                "types", Map.of("A", Map.of("source", IDLE), "B", Map.of("script", "b.js")),
                "files", Map.of("b.js", IDLE + " // b"))));
        api.putScript(world + "/types/A", IDLE + " // again").expect(200);

        assertThat(read(world + "/source").data())
                .isEqualTo(Json.parse(Json.text(Map.of(
                        "name",
                        "duel",
                        "tickRate",
                        30,
                        "bounds",
                        Map.of("maxX", 5),
                        "scripts",
                        Map.of("types.A.source", IDLE + " // again", "b.js", IDLE + " // b")))));
    }

    @Test
    void aServerThatWasGivenNoFileHasNoneToReplay() {
        api.get("/v1/file").expect(204);
        api.post("/v1/file/replay").expect(409);
    }
}
