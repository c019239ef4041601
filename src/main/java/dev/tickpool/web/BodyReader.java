package dev.tickpool.web;

import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;
import org.springframework.core.io.buffer.DataBuffer;
import org.springframework.core.io.buffer.DataBufferUtils;
import reactor.core.publisher.BaseSubscriber;
import reactor.core.publisher.Flux;
import reactor.core.publisher.Mono;
import reactor.core.publisher.MonoSink;
import reactor.core.scheduler.Schedulers;

/**
 * Gathers a request's body, and passes a large one on away from the event loop. {@code DataBufferUtils.join} would need
 * a long chain of operators for this, which slows a one-tick step.
 */
final class BodyReader extends BaseSubscriber<DataBuffer> {
    /** Up to this, parsing a body is quicker than handing it to another thread. */
    private static final int SMALL_BYTES = 1_024;

    private final List<byte[]> parts = new ArrayList<>();
    private final MonoSink<byte[]> result;
    private final int most;
    private final Supplier<RuntimeException> tooLarge;
    private int length;

    private BodyReader(MonoSink<byte[]> result, int most, Supplier<RuntimeException> tooLarge) {
        this.result = result;
        this.most = most;
        this.tooLarge = tooLarge;
    }

    static Mono<byte[]> read(Flux<DataBuffer> body, int most, Supplier<RuntimeException> tooLarge) {
        return Mono.create(result -> {
            var reader = new BodyReader(result, most, tooLarge);
            result.onCancel(reader);
            body.subscribe(reader);
        });
    }

    @Override
    protected void hookOnNext(DataBuffer buffer) {
        try {
            int count = buffer.readableByteCount();
            if (count > most - length) {
                cancel();
                result.error(tooLarge.get());
            } else {
                parts.add(new byte[count]);
                buffer.read(parts.getLast());
                length += count;
            }
        } finally {
            DataBufferUtils.release(buffer);
        }
    }

    @Override
    protected void hookOnError(Throwable failure) {
        result.error(failure);
    }

    @Override
    protected void hookOnComplete() {
        if (length <= SMALL_BYTES) {
            result.success(join());
        } else {
            Mono.fromSupplier(this::join)
                    .subscribeOn(Schedulers.boundedElastic())
                    .subscribe(result::success, result::error);
        }
    }

    private byte[] join() {
        var whole = ByteBuffer.allocate(length);
        parts.forEach(whole::put);
        parts.clear();
        return whole.array();
    }
}
