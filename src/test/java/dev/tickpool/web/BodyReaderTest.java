package dev.tickpool.web;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.netty.buffer.ByteBuf;
import io.netty.buffer.Unpooled;
import io.netty.buffer.UnpooledByteBufAllocator;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.springframework.core.io.buffer.DataBuffer;
import org.springframework.core.io.buffer.NettyDataBufferFactory;
import reactor.core.Disposable;
import reactor.core.publisher.Flux;
import reactor.core.publisher.Mono;
import reactor.core.publisher.Sinks;

class BodyReaderTest {
    private final List<ByteBuf> handedOut = new ArrayList<>();

    @AfterEach
    void everyBufferIsReleased() {
        assertThat(handedOut).allMatch(buffer -> buffer.refCnt() == 0);
    }

    @Test
    void partsAreJoinedUpToExactlyTheLimit() {
        assertThat(read(parts("ab", "", "cde"), 5).block()).isEqualTo("abcde");
        assertThat(read(parts(), 0).block()).isEmpty();
    }

    @Test
    void oneByteTooManyEndsTheReading() {
        assertThatThrownBy(read(parts("ab", "cdef", "never asked for"), 5)::block)
                .hasMessage("too large");
        assertThat(handedOut).hasSize(2);
    }

    @Test
    void aBodyThatBreaksOffIsNotPassedOn() {
        var broken = new IllegalStateException("the connection was reset");

        assertThatThrownBy(read(parts("ab").concatWith(Mono.error(broken)), 5)::block)
                .isSameAs(broken);
    }

    @Test
    void cancellingEndsTheReading() {
        Sinks.Many<DataBuffer> body = Sinks.many().unicast().onBackpressureBuffer();
        Disposable reading = read(body.asFlux(), 5).subscribe();
        assertThat(body.tryEmitNext(buffer("ab"))).isEqualTo(Sinks.EmitResult.OK);

        reading.dispose();

        assertThat(body.tryEmitComplete()).isEqualTo(Sinks.EmitResult.FAIL_CANCELLED);
    }

    @Test
    void onlyALargeBodyChangesThreads() {
        String large = "x".repeat(1_000);

        assertThat(read(parts(large), 9_999).map(_ -> Thread.currentThread()).block())
                .isSameAs(Thread.currentThread());
        assertThat(read(parts(large, large), 9_999)
                        .map(_ -> Thread.currentThread())
                        .block())
                .isNotSameAs(Thread.currentThread());
        assertThat(read(parts(large, "y", large), 9_999).block()).isEqualTo(large + "y" + large);
    }

    private static Mono<String> read(Flux<DataBuffer> body, int most) {
        return BodyReader.read(body, most, () -> new IllegalArgumentException("too large"))
                .map(bytes -> new String(bytes, UTF_8));
    }

    private Flux<DataBuffer> parts(String... texts) {
        return Flux.fromArray(texts).map(this::buffer);
    }

    private DataBuffer buffer(String text) {
        handedOut.add(Unpooled.buffer().writeBytes(text.getBytes(UTF_8)));
        return new NettyDataBufferFactory(UnpooledByteBufAllocator.DEFAULT).wrap(handedOut.getLast());
    }
}
