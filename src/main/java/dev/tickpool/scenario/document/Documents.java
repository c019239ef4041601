package dev.tickpool.scenario.document;

import java.util.Locale;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Parses documents. An empty one gives a node that is not {@link Node#present}; a faulty one, an {@link InputError}. */
public final class Documents {
    private static final Pattern JSON_START = Pattern.compile("[\\s\\[]*+\\{\\s*+[\"}]");

    private Documents() {}

    /** Reads YAML 1.2 or JSON. */
    public static Node read(byte[] bytes, @Nullable String file, DocumentLimits limits) {
        allowSize(bytes.length, file, limits);
        return read(Text.decode(bytes, file), file, limits);
    }

    /** Reads YAML 1.2 or JSON. */
    public static Node read(String text, @Nullable String file, DocumentLimits limits) {
        if (file != null && file.toLowerCase(Locale.ROOT).endsWith(".json")) {
            return json(text, file, limits);
        }
        allowSize(text.length(), file, limits);
        String clean = Text.clean(text);
        if (!JSON_START.matcher(clean).lookingAt()) {
            return new Node(new YamlReader(file, limits).read(clean), "");
        }
        try {
            return json(clean, file, limits);
        } catch (InputError asJson) {
            // YAML's flow style can start as JSON does. If it is neither, JSON was most likely meant.
            try {
                return new Node(new YamlReader(file, limits).read(clean), "");
            } catch (InputError asYaml) {
                throw asJson;
            }
        }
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
}
