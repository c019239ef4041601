package dev.tickpool.scenario.document;

import java.util.AbstractMap;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import tools.jackson.core.SerializableString;
import tools.jackson.core.io.SerializedString;

/**
 * An immutable JSON object of a kind that is made again and again with the same keys, as in each step's summary. It is
 * one array to build, and {@link Json} has its keys ready encoded.
 */
public final class Members extends AbstractMap<String, @Nullable Object> {
    /** One kind's keys, in order. */
    public static final class Keys {
        private final List<String> names;
        private final Set<String> set;
        private final SerializableString[] encoded;

        public Keys(String... names) {
            this.names = List.of(names);
            set = Collections.unmodifiableSet(new LinkedHashSet<>(this.names));
            encoded = this.names.stream().map(SerializedString::new).toArray(SerializableString[]::new);
        }

        /** Takes a value for each key. */
        public Members with(@Nullable Object... values) {
            if (values.length != encoded.length) {
                throw new IllegalArgumentException(values.length + " values for " + names);
            }
            return new Members(this, values);
        }
    }

    private final Keys keys;
    private final @Nullable Object[] values;

    private Members(Keys keys, @Nullable Object[] values) {
        this.keys = keys;
        this.values = values;
    }

    SerializableString keyAt(int index) {
        return keys.encoded[index];
    }

    @Nullable
    Object valueAt(int index) {
        return values[index];
    }

    @Override
    public int size() {
        return values.length;
    }

    @Override
    public @Nullable Object get(@Nullable Object key) {
        int index = key == null ? -1 : keys.names.indexOf(key);
        return index < 0 ? null : values[index];
    }

    @Override
    public Set<String> keySet() {
        return keys.set;
    }

    @Override
    public Set<Map.Entry<String, @Nullable Object>> entrySet() {
        var entries = new LinkedHashMap<String, @Nullable Object>();
        for (int index = 0; index < values.length; index++) {
            entries.put(keys.names.get(index), values[index]);
        }
        return Collections.<String, @Nullable Object>unmodifiableMap(entries).entrySet();
    }
}
