package dev.tickpool.web;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.tickpool.text.Json;
import java.net.URI;
import org.springframework.http.HttpStatus;
import org.springframework.http.MediaType;
import org.springframework.http.ResponseEntity;

/** Makes responses with the command line's mapper. They are JSON whatever a client says that it accepts. */
final class Answers {
    private Answers() {}

    static ResponseEntity<byte[]> ok(Object answer) {
        return json(HttpStatus.OK).body(Json.bytes(answer));
    }

    static ResponseEntity<byte[]> at(HttpStatus status, String location, Object answer) {
        return json(status).location(URI.create(location)).body(Json.bytes(answer));
    }

    /** A summary is JSON already, since the journal stores it. */
    static ResponseEntity<byte[]> summary(HttpStatus status, String json) {
        return json(status).body(json.getBytes(UTF_8));
    }

    static ResponseEntity.BodyBuilder json(HttpStatus status) {
        return ResponseEntity.status(status).contentType(MediaType.APPLICATION_JSON);
    }

    static ResponseEntity<byte[]> nothing() {
        return ResponseEntity.noContent().build();
    }
}
