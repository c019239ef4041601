package dev.tickpool.text;

import dev.tickpool.text.Value.Mapping;
import dev.tickpool.text.Value.Scalar;
import dev.tickpool.text.Value.Sequence;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * A value at a path in a document. Each way of reading it checks it, and throws an {@link InputError} with that path
 * and line. A key that is missing and one that is null are alike: not {@link #present}, and empty as an object or list.
 */
public final class Node {
    private static final int LONGEST_QUOTED = 40;

    private final Value value;
    private final String path;

    Node(Value value, String path) {
        this.value = value;
        this.path = path;
    }

    /** Wraps JSON data, which has no lines. */
    public static Node of(@Nullable Object data) {
        return of(data, Place.UNKNOWN);
    }

    /** Any node within the data keeps its own place. */
    public static Node of(@Nullable Object data, Place place) {
        return new Node(Value.of(data, place), "");
    }

    /** An object at this one's path and place, with these entries instead. */
    public Node with(Map<String, Node> entries) {
        return new Node(Value.of(entries, place()), path);
    }

    static String pathTo(String parent, String key) {
        return parent.isEmpty() ? key : parent + "." + key;
    }

    static String pathTo(String parent, int index) {
        return parent + "[" + index + "]";
    }

    Value value() {
        return value;
    }

    public String path() {
        return path;
    }

    public Place place() {
        return value.place();
    }

    public InputError error(String reason) {
        return new InputError(reason, path, place());
    }

    public boolean present() {
        return !(value instanceof Scalar) || scalar() != null;
    }

    public boolean isObject() {
        return value instanceof Mapping;
    }

    public boolean isList() {
        return value instanceof Sequence;
    }

    public boolean isText() {
        return scalar() instanceof String;
    }

    public Node required() {
        if (!present()) {
            throw error(path.isEmpty() ? "the document is empty" : "this is required");
        }
        return this;
    }

    public <T> T or(T fallback, Function<Node, T> read) {
        return present() ? read.apply(this) : fallback;
    }

    public <T> @Nullable T orNull(Function<Node, T> read) {
        return present() ? read.apply(this) : null;
    }

    /** Checks that this is an object with no keys but these. */
    public Node keys(String... known) {
        return keys(List.of(known));
    }

    /** Checks that this is an object with no keys but these. */
    public Node keys(List<String> known) {
        for (String key : mapping().entries().keySet()) {
            if (!known.contains(key)) {
                throw get(key).error(Suggestion.unknown("key", key, known));
            }
        }
        return this;
    }

    /** Whether the key is written, even as null. */
    public boolean has(String key) {
        return mapping().entries().containsKey(key);
    }

    public Node get(String key) {
        Value child = mapping().entries().get(key);
        return new Node(child == null ? new Scalar(place(), null) : child, pathTo(path, key));
    }

    /** In the order written. */
    public Map<String, Node> entries() {
        var entries = new LinkedHashMap<String, Node>();
        for (String key : mapping().entries().keySet()) {
            entries.put(key, get(key));
        }
        return entries;
    }

    public List<Node> items() {
        var items = new ArrayList<Node>();
        if (value instanceof Sequence sequence) {
            for (Value item : sequence.items()) {
                items.add(new Node(item, pathTo(path, items.size())));
            }
        } else if (present()) {
            throw expected("a list");
        }
        return items;
    }

    /** As JSON data. */
    public @Nullable Object data() {
        return value.data();
    }

    /** As JSON data that is an object. */
    public Map<String, @Nullable Object> object() {
        return mapping().data();
    }

    public String text() {
        if (scalar() instanceof String text) {
            return text;
        }
        throw expected(value instanceof Scalar ? "text (put it in quotes)" : "text");
    }

    public boolean flag() {
        if (scalar() instanceof Boolean flag) {
            return flag;
        }
        throw expected("true or false");
    }

    public double number() {
        if (scalar() instanceof Number number) {
            return number.doubleValue();
        }
        throw expected("a number");
    }

    public double nonNegative() {
        if (number() < 0) {
            throw error("must not be negative, but is " + Numbers.text(number()));
        }
        return number();
    }

    /** Both ends are allowed. */
    public long whole(long min, long max) {
        if (scalar() instanceof Number number) {
            boolean whole = number instanceof Long || Numbers.isWhole(number.doubleValue());
            if (whole && number.longValue() >= min && number.longValue() <= max) {
                return number.longValue();
            }
        }
        throw expected(min == Long.MIN_VALUE ? "a whole number of 64 bits" : "a whole number " + range(min, max));
    }

    public <E extends Enum<E>> E choice(Class<E> type) {
        if (!isText()) {
            throw expected("one of " + String.join(", ", Words.all(type)));
        }
        E choice = Words.parse(type, text());
        if (choice == null) {
            throw error(Suggestion.unknown("value", text(), Words.all(type)));
        }
        return choice;
    }

    /** An error that says what should be here, and what is. */
    public InputError expected(String what) {
        return present() ? error("expected " + what + ", but found " + describe()) : error("this is required");
    }

    private static String range(long min, long max) {
        return max == Long.MAX_VALUE ? "of at least " + min : "from " + min + " to " + max;
    }

    private String describe() {
        if (scalar() instanceof String text) {
            return "the text '" + (text.length() > LONGEST_QUOTED ? text.substring(0, LONGEST_QUOTED) + "..." : text)
                    + "'";
        }
        return isObject() ? "an object" : isList() ? "a list" : String.valueOf(scalar());
    }

    private @Nullable Object scalar() {
        return value instanceof Scalar ? value.data() : null;
    }

    private Mapping mapping() {
        if (value instanceof Mapping mapping) {
            return mapping;
        }
        if (present()) {
            throw expected("an object with keys");
        }
        return new Mapping(place(), Map.of());
    }
}
