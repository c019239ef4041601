package dev.tickpool.text;

import java.io.Serializable;
import org.jspecify.annotations.Nullable;

/**
 * Where something was written.
 *
 * @param file a file's name or a command-line option; null in a request's body
 * @param line from 1; 0 if unknown
 * @param column from 1; 0 if unknown
 */
public record Place(@Nullable String file, int line, int column) implements Serializable {
    public static final Place UNKNOWN = new Place(null, 0, 0);

    public static Place in(@Nullable String file) {
        return new Place(file, 0, 0);
    }

    /** The place of the character at {@code offset} in {@code text}. */
    static Place at(@Nullable String file, CharSequence text, int offset) {
        int line = 1;
        int lineStart = 0;
        for (int i = 0; i < offset; i++) {
            if (text.charAt(i) == '\n') {
                line++;
                lineStart = i + 1;
            }
        }
        return new Place(file, line, offset - lineStart + 1);
    }

    /** As compilers write it, so that editors can follow it. */
    @Override
    public String toString() {
        if (line == 0) {
            return file == null ? "" : file;
        }
        return file == null ? "line " + line : file + ":" + line + (column == 0 ? "" : ":" + column);
    }
}
