package dev.tickpool.client;

import java.io.EOFException;
import java.io.IOException;
import java.net.UnixDomainSocketAddress;
import java.nio.ByteBuffer;
import java.nio.channels.SocketChannel;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.List;

/** Messages between a client and a resident. Any thread may send while one other receives. */
public final class Wire implements AutoCloseable {
    /** What a message says. Only a client and a resident of one build ever meet. */
    public enum Kind {
        /** To the resident: an {@link Invocation}. */
        RUN,
        /** To the resident: Ctrl-C. */
        INTERRUPT,
        /** To the resident: nobody reads standard output any more. */
        READER_LEFT,
        /** From the resident, every second. */
        ALIVE,
        OUT,
        ERR,
        /** The last message, with the status as text. */
        EXIT
    }

    /** One message. */
    @SuppressWarnings("ArrayRecordComponent") // It is never compared.
    public record Message(Kind kind, byte[] bytes) {
        public String text() {
            return new String(bytes, StandardCharsets.UTF_8);
        }
    }

    private static final List<Kind> KINDS = List.of(Kind.values());
    private static final int HEADER_BYTES = 1 + Integer.BYTES;

    private final SocketChannel channel;

    public Wire(SocketChannel channel) {
        this.channel = channel;
    }

    static Wire to(Path socket) throws IOException {
        return new Wire(SocketChannel.open(UnixDomainSocketAddress.of(socket)));
    }

    public void send(Kind kind, String text) throws IOException {
        send(kind, ByteBuffer.wrap(text.getBytes(StandardCharsets.UTF_8)));
    }

    public synchronized void send(Kind kind, ByteBuffer content) throws IOException {
        ByteBuffer message = ByteBuffer.allocate(HEADER_BYTES + content.remaining());
        message.put((byte) kind.ordinal())
                .putInt(content.remaining())
                .put(content)
                .flip();
        while (message.hasRemaining()) {
            channel.write(message);
        }
    }

    public Message receive() throws IOException {
        ByteBuffer header = read(HEADER_BYTES);
        return new Message(KINDS.get(header.get(0)), read(header.getInt(1)).array());
    }

    private ByteBuffer read(int length) throws IOException {
        ByteBuffer bytes = ByteBuffer.allocate(length);
        while (bytes.hasRemaining()) {
            if (channel.read(bytes) < 0) {
                throw new EOFException();
            }
        }
        return bytes;
    }

    @Override
    public void close() throws IOException {
        channel.close();
    }
}
