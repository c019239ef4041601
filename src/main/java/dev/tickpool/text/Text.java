package dev.tickpool.text;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.Reader;
import org.apache.commons.io.input.XmlStreamReader;
import org.jspecify.annotations.Nullable;
import org.snakeyaml.engine.v2.api.YamlUnicodeReader;

/** Turns a file into text with no byte order mark and plain line feeds. */
public final class Text {
    private static final char REPLACEMENT = 0xFFFD;

    private Text() {}

    /** Decodes UTF-8, or the form of Unicode that a byte order mark names. Other bytes are refused. */
    public static String decode(byte[] bytes, @Nullable String file) {
        var reader = new YamlUnicodeReader(new ByteArrayInputStream(bytes));
        try {
            return clean(reader.readAllAsString());
        } catch (IOException malformed) {
            String marked = new String(bytes, reader.getEncoding());
            String reason = "this is not " + reader.getEncoding() + " text; save the file as UTF-8";
            throw new InputError(reason, "", Place.at(file, marked, Math.max(0, marked.indexOf(REPLACEMENT))));
        }
    }

    /** Decodes XML, which may name its own encoding. */
    public static String decodeXml(byte[] bytes, @Nullable String file) {
        try (Reader reader = XmlStreamReader.builder().setByteArray(bytes).get()) {
            return clean(reader.readAllAsString());
        } catch (IOException e) {
            throw new InputError("its encoding is not known; save the file as UTF-8", "", Place.in(file));
        }
    }

    public static String clean(String text) {
        return text.replaceFirst("^\uFEFF+", "").replace("\r\n", "\n").replace('\r', '\n');
    }
}
