package dev.tickpool.text;

import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** Parses documents. An empty one gives a node that is not {@link Node#present}; a faulty one, an {@link InputError}. */
public final class Documents {
    private Documents() {}

    /** Reads YAML 1.2, of which JSON is a part; a file that is named {@code .json} must be JSON. */
    public static Node read(byte[] bytes, @Nullable String file, DocumentLimits limits) {
        allowSize(bytes.length, file, limits);
        return read(Text.decode(bytes, file), file, limits);
    }

    /** As {@link #read(byte[], String, DocumentLimits)} does. */
    public static Node read(String text, @Nullable String file, DocumentLimits limits) {
        if (file != null && file.toLowerCase(Locale.ROOT).endsWith(".json")) {
            return json(text, file, limits);
        }
        allowSize(text.length(), file, limits);
        return new Node(new YamlReader(file, limits).read(Text.clean(text)), "");
    }

    /** Reads JSON only. */
    public static Node json(byte[] bytes, @Nullable String file, DocumentLimits limits) {
        allowSize(bytes.length, file, limits);
        return json(Text.decode(bytes, file), file, limits);
    }

    /** Reads JSON only. */
    public static Node json(String text, @Nullable String file, DocumentLimits limits) {
        allowSize(text.length(), file, limits);
        return new Node(JsonReader.read(Text.clean(text), file, limits), "");
    }

    private static void allowSize(int size, @Nullable String file, DocumentLimits limits) {
        if (size > limits.bodyBytes()) {
            throw InputError.limit("bodyBytes", limits.bodyBytes(), "the document is too big", "", Place.in(file));
        }
    }

    /** JSON data as YAML on one line, as {@code --set} takes it. A plain word gets no quotes. */
    public static String spell(@Nullable Object value) {
        try {
            boolean plain = value instanceof String text
                    && text.matches("[\\w./-]+")
                    && text.equals(read(text, null, DocumentLimits.DEFAULT).data());
            return plain ? String.valueOf(value) : Json.text(value);
        } catch (InputError notYaml) {
            return Json.text(value);
        }
    }
}
