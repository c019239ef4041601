package dev.tickpool.tool.trace;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.apache.commons.io.ByteOrderMark.UTF_16BE;
import static org.apache.commons.io.ByteOrderMark.UTF_16LE;

import dev.tickpool.text.InputError;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.Reader;
import java.nio.charset.Charset;
import org.apache.commons.io.ByteOrderMark;
import org.apache.commons.io.input.BOMInputStream;

/** A trace's text on its way to a parser. It notes how the file ends, and keeps one row from filling the memory. */
final class TraceText extends Reader {
    private static final int LONGEST_ROW = 1 << 20;

    private final Reader text;
    private long lineBreaks;
    private char last = '\n';
    private boolean ended;
    private long sinceRow;

    TraceText(InputStream bytes) throws IOException {
        var marked = BOMInputStream.builder()
                .setInputStream(bytes)
                .setByteOrderMarks(ByteOrderMark.UTF_8, UTF_16LE, UTF_16BE)
                .get();
        text = new InputStreamReader(marked, marked.hasBOM() ? Charset.forName(marked.getBOMCharsetName()) : UTF_8);
    }

    @Override
    public int read(char[] chars, int offset, int length) throws IOException {
        int count = text.read(chars, offset, length);
        ended = count < 0;
        for (int at = offset; at < offset + count; at++) {
            lineBreaks += chars[at] == '\r' || (chars[at] == '\n' && last != '\r') ? 1 : 0;
            last = chars[at];
        }
        sinceRow += Math.max(count, 0);
        if (sinceRow > LONGEST_ROW) {
            throw new InputError("a row may have at most " + LONGEST_ROW + " characters; is a quote left open?");
        }
        return count;
    }

    void rowRead() {
        sinceRow = 0;
    }

    /** Whether this is the file's last line and has no line break, as a crash leaves it. */
    boolean breaksOffIn(long line) {
        return ended && last != '\n' && last != '\r' && line == lineBreaks + 1;
    }

    @Override
    public void close() throws IOException {
        text.close();
    }
}
