package dev.tickpool.scenario.document;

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
