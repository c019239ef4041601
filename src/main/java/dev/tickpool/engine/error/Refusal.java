package dev.tickpool.engine.error;

import dev.tickpool.text.Words;

/** A command or a call that the world turned down before it changed anything. */
public final class Refusal extends RuntimeException {
    private static final long serialVersionUID = 1L;

    /** Why it was turned down. */
    public enum Kind {
        /** It can never be right. */
        INVALID,
        /** It addresses an actor, component or pool that is not there. */
        NOT_FOUND,
        /** It clashes with the world as it is now. */
        CONFLICT,
        /** It would pass a limit, which the message names. */
        LIMIT
    }

    private final Kind kind;

    public Refusal(Kind kind, String message) {
        // GraalJS hangs the script's stack on it as a suppressed exception; without that the error has no line.
        super(message, null, true, false);
        this.kind = kind;
    }

    public static Refusal invalid(String message) {
        return new Refusal(Kind.INVALID, message);
    }

    /** The constant that the word spells. Any other word is refused, and {@code what} then names the setting. */
    public static <E extends Enum<E>> E unlessOneOf(Class<E> type, String word, String what) {
        E constant = Words.parse(type, word);
        if (constant == null) {
            throw invalid(what + " cannot be '" + word + "'" + Words.choices("choices", Words.all(type)));
        }
        return constant;
    }

    public static Refusal notFound(String message) {
        return new Refusal(Kind.NOT_FOUND, message);
    }

    public static Refusal conflict(String message) {
        return new Refusal(Kind.CONFLICT, message);
    }

    public static Refusal limit(String limit, long value, String what) {
        return new Refusal(Kind.LIMIT, what + " (the limit '" + limit + "' is " + value + ")");
    }

    public Kind kind() {
        return kind;
    }

    /** The cause, in words for the user. */
    public String reason() {
        return String.valueOf(getMessage());
    }
}
