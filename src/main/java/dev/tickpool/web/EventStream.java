package dev.tickpool.web;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.tickpool.engine.report.Event;
import dev.tickpool.server.Subscription;
import dev.tickpool.text.Json;
import dev.tickpool.text.Words;
import java.io.ByteArrayOutputStream;
import java.time.Duration;
import org.springframework.http.CacheControl;
import org.springframework.http.MediaType;
import org.springframework.http.server.reactive.ServerHttpResponse;
import org.springframework.http.server.reactive.ServerHttpResponseDecorator;
import reactor.core.publisher.Mono;
import reactor.core.scheduler.Scheduler;
import reactor.core.scheduler.Schedulers;
import reactor.netty.http.server.HttpServerResponse;

/**
 * A subscription as server-sent events. The server reads ahead in any flux that it is given, which would queue frames for a
 * slow reader. So each update is written by itself, and the next is asked for only when the socket has taken it.
 */
final class EventStream {
    /** Keeps proxies from closing a quiet stream, and finds a reader that has vanished. */
    private static final Duration HEARTBEAT = Duration.ofSeconds(15);

    private static final String COMMENT = ":\n\n";

    private static final Scheduler WAITING = Schedulers.fromExecutor(Thread::startVirtualThread);

    private final Subscription subscription;
    private final ServerHttpResponse response;
    private volatile boolean ended;

    EventStream(Subscription subscription, ServerHttpResponse response) {
        this.subscription = subscription;
        this.response = response;
    }

    /** The headers wait for the first update, so that a world which cannot be watched gets its error. */
    Mono<Void> send() {
        return next().flatMap(first -> {
            response.getHeaders().setContentType(MediaType.TEXT_EVENT_STREAM);
            response.getHeaders().setCacheControl(CacheControl.noStore());
            HttpServerResponse socket = ServerHttpResponseDecorator.getNativeResponse(response);
            return response.setComplete()
                    .then(Mono.defer(() -> socket.sendHeaders().then()))
                    .then(write(socket, Mono.just(first)))
                    .thenMany(write(socket, next()).repeat(() -> !ended))
                    .onErrorComplete()
                    .then();
        });
    }

    /** The socket would take a mono, or a flux that it knows to have one item, for the whole body. */
    private static Mono<Void> write(HttpServerResponse socket, Mono<byte[]> update) {
        return Mono.defer(() -> socket.sendByteArray(update.flux().hide()).then());
    }

    private Mono<byte[]> next() {
        return Mono.fromCallable(() -> encode(subscription.next(HEARTBEAT))).subscribeOn(WAITING);
    }

    private byte[] encode(Subscription.Update update) {
        return switch (update) {
            case Subscription.Changed changed -> encode(changed);
            case Subscription.Quiet _ -> COMMENT.getBytes(UTF_8);
            case Subscription.Ended _ -> {
                ended = true;
                yield COMMENT.getBytes(UTF_8);
            }
        };
    }

    private static byte[] encode(Subscription.Changed changed) {
        var out = new ByteArrayOutputStream();
        for (Event event : changed.events()) {
            String head = "id: " + event.sequence() + "\nevent: " + Words.of(event.kind());
            write(out, head, Json.bytes(EventAnswer.of(event)));
        }
        write(out, "event: frame", Json.bytes(changed.answer()));
        return out.toByteArray();
    }

    /** JSON has no raw line break, so no text of a user's can end the event. */
    private static void write(ByteArrayOutputStream out, String head, byte[] json) {
        out.writeBytes((head + "\ndata: ").getBytes(UTF_8));
        out.writeBytes(json);
        out.writeBytes("\n\n".getBytes(UTF_8));
    }
}
