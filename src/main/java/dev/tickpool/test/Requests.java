package dev.tickpool.test;

import static org.assertj.core.api.Assertions.fail;

import dev.tickpool.text.Json;
import java.util.function.LongSupplier;
import org.jspecify.annotations.Nullable;
import org.springframework.http.HttpMethod;
import org.springframework.http.MediaType;
import org.springframework.test.web.reactive.server.WebTestClient;
import tools.jackson.databind.JsonNode;

/** The fixture's JSON exchanges with the service. */
final class Requests {
    /** The body is a problem's details unless it is {@code ok}. */
    record Answer(boolean ok, JsonNode body) {
        /** A script's error has a tick of its own; for any other, {@code tick} is asked. */
        JsonNode orFail(LongSupplier tick) {
            if (!ok) {
                long at = body.has("tick") ? body.path("tick").longValue() : tick.getAsLong();
                fail("[tick %d] %s", at, body.path("detail").asString());
            }
            return body;
        }
    }

    private final WebTestClient client;

    Requests(WebTestClient client) {
        this.client = client.mutate()
                .codecs(codecs -> codecs.defaultCodecs().maxInMemorySize(-1))
                .build();
    }

    /** The values fill the braces in the path, and are encoded. */
    Answer send(HttpMethod method, String path, @Nullable Object body, Object... values) {
        WebTestClient.RequestBodySpec request = client.method(method).uri(path, values);
        if (body != null) {
            request.contentType(MediaType.APPLICATION_JSON).bodyValue(Json.bytes(body));
        }
        var result = request.exchange().expectBody().returnResult();
        byte[] bytes = result.getResponseBody();
        return new Answer(
                result.getStatus().is2xxSuccessful(),
                bytes == null ? Json.MAPPER.missingNode() : Json.MAPPER.readTree(bytes));
    }
}
