package dev.tickpool.web;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.tickpool.engine.report.Event;
import dev.tickpool.engine.spec.Words;
import dev.tickpool.scenario.document.Json;
import dev.tickpool.world.live.Update;
import dev.tickpool.world.live.Watch;
import java.io.ByteArrayOutputStream;
import java.time.Duration;
import org.springframework.http.CacheControl;
import org.springframework.http.MediaType;
import org.springframework.http.server.reactive.ServerHttpResponse;
import org.springframework.http.server.reactive.ServerHttpResponseDecorator;
import reactor.core.publisher.Flux;
import reactor.core.publisher.Mono;
import reactor.core.scheduler.Schedulers;
import reactor.netty.http.server.HttpServerResponse;

/**
 * A watch as server-sent events. The server reads ahead in any flux that it is given, which would queue frames for a
 * slow reader. So each update is written by itself, and the next is asked for only when the socket has taken it.
 */
final class EventStream {
    /** Keeps proxies from closing a quiet stream, and finds a reader that has vanished. */
    private static final Duration HEARTBEAT = Duration.ofSeconds(15);

    private static final String COMMENT = ":\n\n";

    private final Watch watch;
    private final ServerHttpResponse response;
    private volatile boolean ended;

    EventStream(Watch watch, ServerHttpResponse response) {
        this.watch = watch;
        this.response = response;
    }

    Mono<Void> send() {
        response.getHeaders().setContentType(MediaType.TEXT_EVENT_STREAM);
        response.getHeaders().setCacheControl(CacheControl.noStore());
        HttpServerResponse socket = ServerHttpResponseDecorator.getNativeResponse(response);
        return response.setComplete()
                .then(Mono.defer(() -> socket.sendHeaders().then()))
                .thenMany(Mono.defer(() -> socket.sendByteArray(next()).then()).repeat(() -> !ended))
                .then();
    }

    /** A flux of one, since the socket takes a mono for the whole body. */
    private Flux<byte[]> next() {
        return Answers.await(watch.next(HEARTBEAT))
                .publishOn(Schedulers.boundedElastic())
                .map(this::encode)
                .flux();
    }

    private byte[] encode(Update update) {
        return switch (update) {
            case Update.Changed changed -> encode(changed);
            case Update.Quiet _ -> COMMENT.getBytes(UTF_8);
            case Update.Ended _ -> {
                ended = true;
                yield COMMENT.getBytes(UTF_8);
            }
        };
    }

    private static byte[] encode(Update.Changed changed) {
        var out = new ByteArrayOutputStream();
        for (Event event : changed.events()) {
            String head = "id: " + event.sequence() + "\nevent: " + Words.of(event.kind());
            write(out, head, Json.bytes(Views.event(event)));
        }
        write(out, "event: frame", Frames.json(changed.frame()));
        return out.toByteArray();
    }

    /** JSON has no raw line break, so no text of a user's can end the event. */
    private static void write(ByteArrayOutputStream out, String head, byte[] json) {
        out.writeBytes((head + "\ndata: ").getBytes(UTF_8));
        out.writeBytes(json);
        out.writeBytes("\n\n".getBytes(UTF_8));
    }
}
