package dev.tickpool.web;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.tickpool.text.DocumentLimits;
import dev.tickpool.text.Documents;
import dev.tickpool.text.Json;
import dev.tickpool.text.Node;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import org.junit.jupiter.api.Test;
import org.springframework.http.HttpMethod;

/** Swagger UI prefills a body with its example, or else with an invention that no server would take. */
class ExampleBodiesTest extends ServiceTest {
    private Node specification;

    @Test
    void everyBodyHasAnExampleThatWorksOnTheExampleWorld() throws IOException {
        specification = Documents.read(Files.readAllBytes(Path.of("openapi.yaml")), null, DocumentLimits.DEFAULT);
        specification.get("paths").entries().forEach((path, item) -> {
            for (String verb : List.of("post", "put", "patch")) {
                item.get(verb).get("requestBody").get("content").entries().forEach((type, body) -> {
                    assertThat(examples(body)).as(path + " " + type).isNotEmpty();
                    examples(body).forEach(example -> send(verb, path, type, example));
                });
            }
        });
    }

    private List<Object> examples(Node body) {
        return body.has("example")
                ? List.of(body.get("example").data())
                : body.get("examples").entries().values().stream()
                        .map(example -> example.has("$ref")
                                ? turret()
                                : example.get("value").data())
                        .toList();
    }

    private Object turret() {
        return specification
                .get("components")
                .get("examples")
                .get("turret")
                .get("value")
                .data();
    }

    private void send(String verb, String path, String type, Object example) {
        String address = path.replace("/v1/worlds/{world}", api.create(Json.text(turret())))
                .replace("types/{name}", "types/Drone")
                .replace("pools/{name}", "pools/shots")
                .replace("{actor}", "turret");
        byte[] body = example instanceof String text ? text.getBytes(UTF_8) : Json.bytes(example);

        Reply reply = api.offContract().send(HttpMethod.valueOf(verb.toUpperCase(Locale.ROOT)), address, type, body);

        if (path.startsWith("/v1/file")) {
            reply.problem(409, "no scenario file");
        } else {
            assertThat(reply.status()).as(address + ": " + reply.body()).isBetween(200, 202);
            assertThat(reply.body()).doesNotContain("readOnly");
        }
    }
}
