package dev.tickpool.web;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.springframework.http.HttpHeaders;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;

/** A response, read by JSON pointer. */
public record Reply(int status, HttpHeaders headers, String body) {
    public Reply expect(int expected) {
        assertThat(status).as(body).isEqualTo(expected);
        return this;
    }

    /** Expects a problem whose detail has all these words. */
    public Reply problem(int expected, String... words) {
        expect(expected);
        assertThat(text("/detail")).contains(words);
        return this;
    }

    public JsonNode at(String pointer) {
        JsonNode node = JsonMapper.shared().readTree(body).at(pointer);
        assertThat(node.isMissingNode())
                .as("%s is missing in %s", pointer, body)
                .isFalse();
        return node;
    }

    public String text(String pointer) {
        return at(pointer).asString();
    }

    public long whole(String pointer) {
        return at(pointer).longValue();
    }

    public double number(String pointer) {
        return at(pointer).doubleValue();
    }

    /** One member of each item of a list, as text. */
    public List<String> each(String list, String member) {
        return at(list).valueStream().map(item -> item.path(member).asString()).toList();
    }

    public String hash() {
        return text("/hash");
    }

    public long tick() {
        return whole("/tick");
    }

    /** The address of the world that this created. */
    public String world() {
        return "/v1/worlds/" + expect(201).text("/id");
    }
}
