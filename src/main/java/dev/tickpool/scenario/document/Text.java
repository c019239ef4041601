package dev.tickpool.scenario.document;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_16BE;
import static java.nio.charset.StandardCharsets.UTF_16LE;
import static java.nio.charset.StandardCharsets.UTF_32BE;
import static java.nio.charset.StandardCharsets.UTF_32LE;
import static java.nio.charset.StandardCharsets.UTF_8;

import java.nio.ByteBuffer;
import java.nio.CharBuffer;
import java.nio.charset.Charset;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Turns a file, however an editor saved it, into text with no byte order mark and plain line feeds. */
public final class Text {
    private static final Pattern XML_ENCODING = Pattern.compile("<\\?xml[^>]*?encoding\\s*=\\s*[\"'](\\w[\\w.:-]*)");
    private static final int DECLARATION_BYTES = 200;
    private static final char BYTE_ORDER_MARK = 0xFEFF;

    private Text() {}

    /** Decodes UTF-8, UTF-16 or UTF-32, or what an XML declaration names. Other bytes are refused, never guessed at. */
    public static String decode(byte[] bytes, @Nullable String file) {
        Charset charset = charsetOf(bytes);
        var text = CharBuffer.allocate(bytes.length);
        if (charset.newDecoder().decode(ByteBuffer.wrap(bytes), text, true).isError()) {
            text.flip();
            String reason = "this is not " + charset + " text; save the file as UTF-8";
            throw new InputError(reason, "", Place.at(file, text, text.length()));
        }
        return clean(text.flip().toString());
    }

    public static String clean(String text) {
        int start = 0;
        while (start < text.length() && text.charAt(start) == BYTE_ORDER_MARK) {
            start++;
        }
        return text.substring(start).replace("\r\n", "\n").replace('\r', '\n');
    }

    /** By the mark, or else by the zero bytes of a first character that is ASCII, as YAML 1.2 section 5.2 does. */
    private static Charset charsetOf(byte[] bytes) {
        String head = new String(bytes, 0, Math.min(bytes.length, DECLARATION_BYTES), ISO_8859_1);
        if (head.startsWith("\0\0")) {
            return UTF_32BE;
        }
        if (head.startsWith("\377\376\0\0") || head.startsWith("\0\0\0", 1)) {
            return UTF_32LE;
        }
        if (head.startsWith("\376\377") || head.startsWith("\0")) {
            return UTF_16BE;
        }
        if (head.startsWith("\377\376") || head.startsWith("\0", 1)) {
            return UTF_16LE;
        }
        // A declaration that could be read byte by byte is wrong if it claims a wider Unicode form.
        Matcher declared = XML_ENCODING.matcher(head);
        Charset named = declared.lookingAt() ? Charset.forName(declared.group(1), UTF_8) : UTF_8;
        return named.name().startsWith("UTF") ? UTF_8 : named;
    }
}
