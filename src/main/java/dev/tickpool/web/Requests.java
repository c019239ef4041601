package dev.tickpool.web;

import dev.tickpool.scenario.document.DocumentLimits;
import dev.tickpool.scenario.document.Documents;
import dev.tickpool.scenario.document.Node;
import java.util.Locale;
import org.springframework.http.HttpHeaders;
import org.springframework.http.HttpStatus;
import org.springframework.http.server.reactive.ServerHttpRequest;
import org.springframework.web.server.ResponseStatusException;
import reactor.core.publisher.Mono;

/** Reads request bodies with the same readers as scenario files, so both get the same checks and the same errors. */
final class Requests {
    private final DocumentLimits limits;

    Requests(DocumentLimits limits) {
        this.limits = limits;
    }

    DocumentLimits limits() {
        return limits;
    }

    /** An empty body gives a node that is not present. */
    Mono<Node> body(ServerHttpRequest request) {
        return bytes(request).map(bytes -> parse(bytes, request));
    }

    /** What is not labelled JSON is read as YAML or JSON, since {@code curl -d} labels everything as a form. */
    Node parse(byte[] bytes, ServerHttpRequest request) {
        return isA("json", request) ? Documents.json(bytes, null, limits) : Documents.read(bytes, null, limits);
    }

    Mono<byte[]> bytes(ServerHttpRequest request) {
        return bytes(request, "bodyBytes", limits.bodyBytes());
    }

    /** A large body is passed on away from the event loop. */
    static Mono<byte[]> bytes(ServerHttpRequest request, String limit, int most) {
        if (isA("multipart/", request)) {
            return Mono.error(new ResponseStatusException(
                    HttpStatus.UNSUPPORTED_MEDIA_TYPE, "send the file itself as the body, as curl --data-binary does"));
        }
        if (request.getHeaders().getContentLength() > most) {
            return Mono.error(tooLarge(limit, most));
        }
        return BodyReader.read(request.getBody(), most, () -> tooLarge(limit, most));
    }

    /** Whether the content type has this word in it. */
    static boolean isA(String word, ServerHttpRequest request) {
        String type = request.getHeaders().getFirst(HttpHeaders.CONTENT_TYPE);
        return type != null && type.toLowerCase(Locale.ROOT).contains(word);
    }

    private static ResponseStatusException tooLarge(String limit, int most) {
        return new ResponseStatusException(
                HttpStatus.CONTENT_TOO_LARGE, "the body is too large (the limit '" + limit + "' is " + most + ")");
    }
}
