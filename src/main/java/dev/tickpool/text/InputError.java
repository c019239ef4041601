package dev.tickpool.text;

import org.jspecify.annotations.Nullable;

/** Something that a user wrote cannot be used. The message gives the place, the key's path and the cause. */
public final class InputError extends RuntimeException {
    private static final long serialVersionUID = 1L;

    private final String reason;
    private final String path;
    private final Place place;
    private final boolean pastLimit;

    private InputError(String reason, String path, Place place, boolean pastLimit) {
        super(prefix(place.toString()) + prefix(path) + reason, null, false, false);
        this.reason = reason;
        this.path = path;
        this.place = place;
        this.pastLimit = pastLimit;
    }

    public InputError(String reason, String path, Place place) {
        this(reason, path, place, false);
    }

    public InputError(String reason) {
        this(reason, "", Place.UNKNOWN);
    }

    public static InputError limit(String limit, long value, String what, String path, Place place) {
        return new InputError(what + " (the limit '" + limit + "' is " + value + ")", path, place, true);
    }

    private static String prefix(String part) {
        return part.isEmpty() ? "" : part + ": ";
    }

    /** The cause alone. */
    public String reason() {
        return reason;
    }

    /** Such as {@code actors[1].type}; empty for the document as a whole. */
    public String path() {
        return path;
    }

    public @Nullable String file() {
        return place.file();
    }

    /** From 1; 0 if unknown. */
    public int line() {
        return place.line();
    }

    /** From 1; 0 if unknown. */
    public int column() {
        return place.column();
    }

    /** Whether the input is too big, rather than wrong. */
    public boolean pastLimit() {
        return pastLimit;
    }
}
