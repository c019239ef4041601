package dev.tickpool.web;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.tickpool.text.Json;
import java.time.Duration;
import java.util.Map;
import org.springframework.http.HttpMethod;
import org.springframework.http.MediaType;
import org.springframework.test.web.reactive.server.WebTestClient;

/** A client whose every exchange is held to openapi.yaml. In JSON bodies, ' stands for ". */
public final class Api {
    private final WebTestClient unchecked;
    private final WebTestClient client;

    public Api(WebTestClient plain) {
        unchecked = plain.mutate()
                .responseTimeout(Duration.ofMinutes(2))
                .codecs(codecs -> codecs.defaultCodecs().maxInMemorySize(-1))
                .build();
        client = unchecked
                .mutate()
                .entityExchangeResultConsumer(OpenApiContract::check)
                .build();
    }

    private Api(WebTestClient unchecked, WebTestClient client) {
        this.unchecked = unchecked;
        this.client = client;
    }

    public static Api at(String address) {
        return new Api(WebTestClient.bindToServer().baseUrl(address).build());
    }

    /** For what the specification has no words for, such as a route that does not exist. */
    public Api offContract() {
        return new Api(unchecked, unchecked);
    }

    public Api withHeader(String name, String value) {
        return new Api(unchecked.mutate().defaultHeader(name, value).build());
    }

    /** Creates a world from YAML, and gives its address. */
    public String create(String scenario) {
        return tryToCreate(scenario).world();
    }

    public Reply tryToCreate(String scenario) {
        return send(HttpMethod.POST, "/v1/worlds", "application/yaml", scenario.getBytes(UTF_8));
    }

    public Reply step(String world, long ticks) {
        return post(world + "/step", "{'ticks': " + ticks + "}");
    }

    public Reply fork(String world, Map<String, String> files) {
        return send(HttpMethod.POST, world + "/fork", "application/json", Json.bytes(Map.of("files", files)));
    }

    public Reply importWorld(String file) {
        return send(HttpMethod.POST, "/v1/worlds/import", "application/json", file.getBytes(UTF_8));
    }

    public Reply putScript(String path, String script) {
        return send(HttpMethod.PUT, path, "text/javascript", script.getBytes(UTF_8));
    }

    public Reply get(String path) {
        return read(client.get().uri(path));
    }

    public Reply delete(String path) {
        return read(client.delete().uri(path));
    }

    public Reply post(String path) {
        return read(client.post().uri(path));
    }

    public Reply put(String path) {
        return read(client.put().uri(path));
    }

    public Reply post(String path, String json) {
        return json(HttpMethod.POST, path, json);
    }

    public Reply put(String path, String json) {
        return json(HttpMethod.PUT, path, json);
    }

    public Reply patch(String path, String json) {
        return json(HttpMethod.PATCH, path, json);
    }

    public Reply send(HttpMethod method, String path, String type, byte[] body) {
        return read(client.method(method)
                .uri(path)
                .contentType(MediaType.parseMediaType(type))
                .bodyValue(body));
    }

    private Reply json(HttpMethod method, String path, String json) {
        return send(method, path, "application/json", json.replace('\'', '"').getBytes(UTF_8));
    }

    private static Reply read(WebTestClient.RequestHeadersSpec<?> request) {
        var result = request.exchange().expectBody().returnResult();
        byte[] body = result.getResponseBody();
        return new Reply(
                result.getStatus().value(), result.getResponseHeaders(), body == null ? "" : new String(body, UTF_8));
    }
}
