package dev.tickpool.text;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** A part of a document. It never changes once built, so aliases and overrides share it freely. */
sealed interface Value {
    /** Where it starts, or where its key does. */
    Place place();

    Value at(Place newPlace);

    /** As JSON data. */
    @Nullable
    Object data();

    /** Null, a Boolean, a Long, a finite Double or a String. */
    record Scalar(Place place, @Nullable Object data) implements Value {
        /** A Long where that is exact, also for {@code 1.0}, as it will be once written as JSON and read again. */
        static Scalar number(Number number, String path, Place place) {
            if (!Double.isFinite(number.doubleValue())) {
                throw new InputError("a number must be finite", path, place);
            }
            boolean whole = number instanceof BigInteger big
                    ? big.bitLength() < Long.SIZE
                    : number instanceof Long || Numbers.isWhole(number.doubleValue());
            return new Scalar(place, whole ? (Object) number.longValue() : (Object) number.doubleValue());
        }

        @Override
        public Value at(Place newPlace) {
            return new Scalar(newPlace, data);
        }
    }

    record Sequence(Place place, List<Value> items) implements Value {
        @Override
        public Value at(Place newPlace) {
            return new Sequence(newPlace, items);
        }

        @Override
        public List<@Nullable Object> data() {
            var data = new ArrayList<@Nullable Object>(items.size());
            for (Value item : items) {
                data.add(item.data());
            }
            return Collections.unmodifiableList(data);
        }
    }

    record Mapping(Place place, Map<String, Value> entries) implements Value {
        /** Only while it is being read. The path is this object's. */
        void add(String path, String key, Value value) {
            Value first = entries.putIfAbsent(key, value);
            if (first != null) {
                String reason = "duplicate key '" + key + "', first given on line "
                        + first.place().line();
                throw new InputError(reason, Node.pathTo(path, key), value.place());
            }
        }

        @Override
        public Value at(Place newPlace) {
            return new Mapping(newPlace, entries);
        }

        @Override
        public Map<String, @Nullable Object> data() {
            var data = new LinkedHashMap<String, @Nullable Object>();
            for (var entry : entries.entrySet()) {
                data.put(entry.getKey(), entry.getValue().data());
            }
            return Collections.unmodifiableMap(data);
        }
    }

    static Value of(@Nullable Object data, Place place) {
        if (data instanceof Node node) {
            return node.value();
        }
        if (data instanceof Map<?, ?> map) {
            var entries = new LinkedHashMap<String, Value>();
            for (var entry : map.entrySet()) {
                entries.put(String.valueOf(entry.getKey()), of(entry.getValue(), place));
            }
            return new Mapping(place, entries);
        }
        if (data instanceof List<?> list) {
            var items = new ArrayList<Value>(list.size());
            for (Object item : list) {
                items.add(of(item, place));
            }
            return new Sequence(place, items);
        }
        return new Scalar(place, data instanceof Integer small ? Long.valueOf(small.longValue()) : data);
    }
}
