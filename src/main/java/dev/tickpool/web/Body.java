package dev.tickpool.web;

import dev.tickpool.text.DocumentLimits;
import dev.tickpool.text.Documents;
import dev.tickpool.text.Node;
import java.util.Locale;
import java.util.Objects;
import org.springframework.core.MethodParameter;
import org.springframework.core.io.buffer.DataBuffer;
import org.springframework.core.io.buffer.DataBufferLimitException;
import org.springframework.core.io.buffer.DataBufferUtils;
import org.springframework.http.HttpHeaders;
import org.springframework.http.HttpStatus;
import org.springframework.http.server.reactive.ServerHttpRequest;
import org.springframework.web.reactive.BindingContext;
import org.springframework.web.reactive.result.method.HandlerMethodArgumentResolver;
import org.springframework.web.server.ResponseStatusException;
import org.springframework.web.server.ServerWebExchange;
import reactor.core.publisher.Mono;

/**
 * A request's body, as a route's parameter. It is read as scenario files are, so both get the same checks and errors.
 * {@code @RequestBody} would refuse {@code curl -d}, which labels everything as a form.
 */
final class Body {
    private final byte[] bytes;
    private final String type;
    private final DocumentLimits limits;

    private Body(byte[] bytes, String type, DocumentLimits limits) {
        this.bytes = bytes;
        this.type = type;
        this.limits = limits;
    }

    /** Gives a route its body, up to the limit {@code bodyBytes}. */
    record Resolver(DocumentLimits limits) implements HandlerMethodArgumentResolver {
        @Override
        public boolean supportsParameter(MethodParameter parameter) {
            return parameter.getParameterType() == Body.class;
        }

        @Override
        public Mono<Object> resolveArgument(
                MethodParameter parameter, BindingContext binding, ServerWebExchange exchange) {
            ServerHttpRequest request = exchange.getRequest();
            return read(request, "bodyBytes", limits.bodyBytes())
                    .map(bytes -> new Body(bytes, typeOf(request), limits));
        }
    }

    static Mono<byte[]> read(ServerHttpRequest request, String limit, int most) {
        if (typeOf(request).startsWith("multipart/")) {
            return Mono.error(new ResponseStatusException(
                    HttpStatus.UNSUPPORTED_MEDIA_TYPE, "send the file itself as the body, as curl --data-binary does"));
        }
        if (request.getHeaders().getContentLength() > most) {
            return Mono.error(tooLarge(limit, most));
        }
        return DataBufferUtils.join(request.getBody(), most)
                .onErrorMap(DataBufferLimitException.class, _ -> tooLarge(limit, most))
                .map(Body::drain)
                .defaultIfEmpty(new byte[0]);
    }

    byte[] bytes() {
        return bytes;
    }

    DocumentLimits limits() {
        return limits;
    }

    /** Whether the content type has this word in it. */
    boolean isLabelled(String word) {
        return type.contains(word);
    }

    /** YAML or JSON, unless it is labelled as JSON. An empty body gives a node that is not present. */
    Node document() {
        return isLabelled("json") ? Documents.json(bytes, null, limits) : Documents.read(bytes, null, limits);
    }

    private static String typeOf(ServerHttpRequest request) {
        return Objects.requireNonNullElse(request.getHeaders().getFirst(HttpHeaders.CONTENT_TYPE), "")
                .toLowerCase(Locale.ROOT);
    }

    private static byte[] drain(DataBuffer buffer) {
        byte[] bytes = new byte[buffer.readableByteCount()];
        DataBufferUtils.release(buffer.read(bytes));
        return bytes;
    }

    private static ResponseStatusException tooLarge(String limit, int most) {
        return new ResponseStatusException(
                HttpStatus.CONTENT_TOO_LARGE, "the body is too large (the limit '" + limit + "' is " + most + ")");
    }
}
