package dev.tickpool.tool.sweep;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.nio.file.StandardOpenOption.APPEND;

import java.io.IOException;
import java.io.Writer;
import java.nio.channels.SeekableByteChannel;
import java.nio.file.Files;
import java.nio.file.Path;

/** Adds to a file all that was written since the last flush, or none of it: a full disk may take half a row. */
final class WholeLines extends Writer {
    private final SeekableByteChannel file;
    private final StringBuilder pending = new StringBuilder();

    WholeLines(Path path) throws IOException {
        file = Files.newByteChannel(path, APPEND);
    }

    @Override
    public void write(char[] text, int offset, int length) {
        pending.append(text, offset, length);
    }

    @Override
    public void flush() throws IOException {
        var bytes = UTF_8.encode(pending.toString());
        pending.setLength(0);
        long before = file.size();
        try {
            while (bytes.hasRemaining()) {
                file.write(bytes);
            }
        } catch (IOException failure) {
            file.truncate(before);
            throw failure;
        }
    }

    @Override
    public void close() throws IOException {
        file.close();
    }
}
