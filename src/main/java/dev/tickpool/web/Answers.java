package dev.tickpool.web;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.tickpool.scenario.document.Json;
import dev.tickpool.world.live.Failures;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.BooleanSupplier;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import org.springframework.http.HttpStatus;
import org.springframework.http.MediaType;
import org.springframework.http.ResponseEntity;
import reactor.core.publisher.Mono;
import reactor.core.publisher.MonoSink;

/** Makes responses, with the same JSON writer as the command line. */
final class Answers {
    private Answers() {}

    /** @param data JSON data */
    static ResponseEntity<byte[]> data(HttpStatus status, @Nullable Object data) {
        return json(status).body(Json.bytes(data));
    }

    static ResponseEntity<byte[]> ok(@Nullable Object data) {
        return data(HttpStatus.OK, data);
    }

    /** For what is JSON already. */
    static ResponseEntity<byte[]> written(HttpStatus status, String json) {
        return json(status).body(json.getBytes(UTF_8));
    }

    static ResponseEntity.BodyBuilder json(HttpStatus status) {
        return ResponseEntity.status(status).contentType(MediaType.APPLICATION_JSON);
    }

    static ResponseEntity<byte[]> nothing() {
        return ResponseEntity.noContent().build();
    }

    /** The work goes on if the client hangs up. */
    static <T> Mono<T> await(CompletableFuture<T> work) {
        return Mono.create(sink -> relay(work, sink));
    }

    /** The work is given a way to ask whether the client is still there. */
    static <T> Mono<T> whileWanted(Function<BooleanSupplier, CompletableFuture<T>> work) {
        return Mono.create(sink -> {
            var wanted = new AtomicBoolean(true);
            sink.onCancel(() -> wanted.set(false));
            relay(work.apply(wanted::get), sink);
        });
    }

    /** Not {@link Mono#fromFuture}, which logs an error for each refusal that comes after its client has hung up. */
    private static <T> void relay(CompletableFuture<T> work, MonoSink<T> sink) {
        var _ = work.whenComplete((result, failure) -> {
            if (failure == null) {
                sink.success(result);
            } else {
                sink.error(Failures.unwrap(failure));
            }
        });
    }
}
