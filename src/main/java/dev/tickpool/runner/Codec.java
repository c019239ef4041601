package dev.tickpool.runner;

import com.esotericsoftware.kryo.Kryo;
import com.esotericsoftware.kryo.Serializer;
import com.esotericsoftware.kryo.io.Input;
import com.esotericsoftware.kryo.io.Output;
import com.esotericsoftware.kryo.serializers.CollectionSerializer;
import com.esotericsoftware.kryo.serializers.DefaultSerializers;
import com.esotericsoftware.kryo.serializers.JavaSerializer;
import com.esotericsoftware.kryo.serializers.MapSerializer;
import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.Map;
import java.util.SequencedMap;
import java.util.Set;
import java.util.SortedMap;
import java.util.SortedSet;
import java.util.TreeMap;
import java.util.TreeSet;
import org.jspecify.annotations.Nullable;
import org.objenesis.strategy.StdInstantiatorStrategy;

/**
 * Messages as bytes, for one direction of one pipe. Both ends are the same build, so Kryo can copy any plain value as it
 * is. JSON could not: it tells neither 1 from 1.0 nor NaN from null.
 */
final class Codec {
    private static final int SHARED_KEPT = 8;

    static {
        // Otherwise a parent without flags would print the JVM's warning about sun.misc.Unsafe.
        System.setProperty("kryo.unsafe", "false");
    }

    private final Kryo kryo = new Kryo();

    /** The two ends see the same values in the same order, so each knows what the other has kept. */
    private SequencedMap<Long, @Nullable SharedValue<?>> shared = new LinkedHashMap<>();

    Codec() {
        kryo.setRegistrationRequired(false);
        kryo.setReferences(true);
        kryo.setInstantiatorStrategy(new StdInstantiatorStrategy());
        kryo.addDefaultSerializer(Throwable.class, JavaSerializer.class);
        kryo.addDefaultSerializer(SharedValue.class, new SharedValues());
        kryo.addDefaultSerializer(Collection.class, new AnyCollection());
        kryo.addDefaultSerializer(Map.class, new AnyMap());
        kryo.addDefaultSerializer(TreeSet.class, DefaultSerializers.TreeSetSerializer.class);
        kryo.addDefaultSerializer(TreeMap.class, DefaultSerializers.TreeMapSerializer.class);
    }

    byte[] write(Message message) {
        var bytes = new Output(512, -1);
        var kept = shared;
        try {
            kryo.writeClassAndObject(bytes, message);
        } catch (RuntimeException notSent) {
            shared = kept;
            kryo.reset();
            throw notSent;
        }
        return bytes.toBytes();
    }

    Message read(byte[] bytes) {
        return (Message) kryo.readClassAndObject(new Input(bytes));
    }

    private final class SharedValues extends Serializer<SharedValue<?>> {
        @Override
        public void write(Kryo writer, Output bytes, SharedValue<?> value) {
            bytes.writeLong(value.id());
            if (!shared.containsKey(value.id())) {
                writer.writeClassAndObject(bytes, value.content());
            }
            keep(value.id(), null);
        }

        @Override
        public SharedValue<?> read(Kryo reader, Input bytes, Class<? extends SharedValue<?>> type) {
            long id = bytes.readLong();
            SharedValue<?> kept = shared.get(id);
            SharedValue<?> value = kept == null ? new SharedValue<>(id, reader.readClassAndObject(bytes)) : kept;
            keep(id, value);
            return value;
        }

        private void keep(long id, @Nullable SharedValue<?> value) {
            shared = new LinkedHashMap<>(shared);
            shared.putLast(id, value);
            if (shared.size() > SHARED_KEPT) {
                shared.pollFirstEntry();
            }
        }
    }

    /** Views and immutable collections cannot be filled, so they arrive as plain ones in the same order. */
    private static final class AnyCollection extends CollectionSerializer<Collection<Object>> {
        @Override
        protected Collection<Object> create(
                Kryo reader, Input bytes, Class<? extends Collection<Object>> type, int size) {
            if (Set.class.isAssignableFrom(type)) {
                return SortedSet.class.isAssignableFrom(type) ? new TreeSet<>() : new LinkedHashSet<>();
            }
            return new ArrayList<>(size);
        }
    }

    private static final class AnyMap extends MapSerializer<Map<Object, Object>> {
        @Override
        protected Map<Object, Object> create(
                Kryo reader, Input bytes, Class<? extends Map<Object, Object>> type, int size) {
            return SortedMap.class.isAssignableFrom(type) ? new TreeMap<>() : new LinkedHashMap<>();
        }
    }
}
