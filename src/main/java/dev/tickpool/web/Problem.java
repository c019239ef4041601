package dev.tickpool.web;

import dev.tickpool.scenario.document.Json;
import java.util.LinkedHashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.springframework.http.HttpHeaders;
import org.springframework.http.HttpStatus;
import org.springframework.http.HttpStatusCode;
import org.springframework.http.MediaType;
import org.springframework.http.server.reactive.ServerHttpResponse;
import org.springframework.web.server.ServerWebExchange;
import reactor.core.publisher.Mono;

/** An error as a client sees it (RFC 9457). */
public final class Problem {
    /** The errors that a client can tell apart by {@code type}. */
    public enum Kind {
        INVALID(400, "invalid", "Invalid request"),
        UNAUTHORIZED(401, "unauthorized", "Token needed"),
        FOREIGN_ORIGIN(403, "foreign-origin", "Foreign origin"),
        NOT_FOUND(404, "not-found", "Not found"),
        CONFLICT(409, "conflict", "Conflict"),
        TOO_LARGE(413, "too-large", "Body too large"),
        LIMIT(422, "limit", "Limit reached"),
        SCRIPT_ERROR(422, "script-error", "Script error"),
        BUSY(429, "busy", "Too many requests"),
        UNAVAILABLE(503, "unavailable", "Unavailable");

        private final int status;
        private final String type;
        private final String title;

        Kind(int status, String name, String title) {
            this.status = status;
            this.type = "urn:tickpool:" + name;
            this.title = title;
        }
    }

    private final int status;
    private final Map<String, @Nullable Object> members = new LinkedHashMap<>();

    private Problem(String type, String title, int status, String detail) {
        this.status = status;
        members.put("type", type);
        members.put("title", title);
        members.put("status", status);
        members.put("detail", detail);
    }

    public static Problem of(Kind kind, String detail) {
        return new Problem(kind.type, kind.title, kind.status, detail);
    }

    /** A problem that means no more than its status. */
    static Problem plain(HttpStatusCode status, String detail) {
        String title = status instanceof HttpStatus known ? known.getReasonPhrase() : "Error";
        return new Problem("about:blank", title, status.value(), detail);
    }

    /** @param value JSON data */
    Problem with(String member, @Nullable Object value) {
        members.put(member, value);
        return this;
    }

    /** As JSON data. */
    Map<String, @Nullable Object> members() {
        return members;
    }

    public Mono<Void> writeTo(ServerWebExchange exchange) {
        members.put("instance", exchange.getRequest().getPath().value());
        ServerHttpResponse response = exchange.getResponse();
        response.setRawStatusCode(status);
        response.getHeaders().setContentType(MediaType.APPLICATION_PROBLEM_JSON);
        if (status == Kind.BUSY.status || status == Kind.UNAVAILABLE.status) {
            response.getHeaders().set(HttpHeaders.RETRY_AFTER, "1");
        }
        byte[] body = Json.bytes(members);
        return response.writeWith(Mono.just(response.bufferFactory().wrap(body)));
    }
}
