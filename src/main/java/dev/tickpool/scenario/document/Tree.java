package dev.tickpool.scenario.document;

import dev.tickpool.scenario.document.Value.Mapping;
import dev.tickpool.scenario.document.Value.Scalar;
import dev.tickpool.scenario.document.Value.Sequence;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Builds a document from a parser's events, with the checks that YAML and JSON share. It does not recurse. */
final class Tree {
    private final DocumentLimits limits;
    private final Deque<Open> open = new ArrayDeque<>();
    private Value root;

    /** A list or object whose end has not come yet. */
    private static final class Open {
        final Place place;
        final boolean object;
        final List<Value> items = new ArrayList<>();
        final Map<String, Value> entries = new LinkedHashMap<>();

        @Nullable
        String key;

        Place keyPlace = Place.UNKNOWN;

        Open(Place place, boolean object) {
            this.place = place;
            this.object = object;
        }
    }

    Tree(@Nullable String file, DocumentLimits limits) {
        this.limits = limits;
        this.root = new Scalar(Place.in(file), null);
    }

    Value root() {
        return root;
    }

    int depth() {
        return open.size();
    }

    boolean wantsKey() {
        Open parent = open.peekLast();
        return parent != null && parent.object && parent.key == null;
    }

    void begin(boolean object, Place place) {
        allowDepth(depth() + 1, place);
        open.addLast(new Open(place, object));
    }

    void allowDepth(int depth, Place place) {
        if (depth > limits.nesting()) {
            throw InputError.limit("nesting", limits.nesting(), "lists and objects are nested too deep", "", place);
        }
    }

    /** Ends the innermost list or object, which the caller then {@link #add}s. */
    Value end() {
        Open done = open.removeLast();
        return done.object ? new Mapping(done.place, done.entries) : new Sequence(done.place, done.items);
    }

    void key(String key, Place place) {
        Open parent = open.getLast();
        parent.key = key;
        parent.keyPlace = place;
        Value first = parent.entries.get(key);
        if (first != null) {
            throw error(
                    "duplicate key '" + key + "', first given on line "
                            + first.place().line(),
                    place);
        }
    }

    void add(Value value) {
        if (value instanceof Scalar scalar && scalar.data() instanceof Double number && !Double.isFinite(number)) {
            throw error("a number must be finite", value.place());
        }
        Open parent = open.peekLast();
        if (parent == null) {
            root = value;
        } else if (parent.key == null) {
            parent.items.add(value);
        } else {
            parent.entries.put(parent.key, value.at(parent.keyPlace));
            parent.key = null;
        }
    }

    /** An error at the path that has been reached. */
    InputError error(String reason, Place place) {
        String path = "";
        for (Open level : open) {
            if (!level.object) {
                path = Node.pathTo(path, level.items.size());
            } else if (level.key != null) {
                path = Node.pathTo(path, level.key);
            }
        }
        return new InputError(reason, path, place);
    }
}
