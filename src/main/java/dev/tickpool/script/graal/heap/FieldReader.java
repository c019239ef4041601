package dev.tickpool.script.graal.heap;

import com.oracle.truffle.js.runtime.objects.JSObject;
import com.oracle.truffle.js.runtime.util.JSHashMap;
import dev.tickpool.engine.report.Reference;
import java.util.AbstractMap.SimpleImmutableEntry;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Reads all the data that an actor's object holds, so that two runs can be compared. Unlike a {@link DataReader} it
 * always sees private fields, and keeps every number and key as it is.
 */
public final class FieldReader extends Walk {
    /** So many values of each field are read whatever the allowance, so that a large field hides no other. */
    private static final int LEAST_OF_A_FIELD = 256;

    private static final int DEEPEST = 256;

    /** Numbers, then actors, then text. Keys that are objects stay last, in the order in which they were added. */
    private static final Comparator<@Nullable Object> KEY_ORDER = (a, b) -> switch (a) {
        case Double x when b instanceof Double y -> x.compareTo(y);
        case Reference x when b instanceof Reference y -> Long.compare(x.id(), y.id());
        case String x when b instanceof String y -> x.compareTo(y);
        case Boolean x when b instanceof Boolean y -> x.compareTo(y);
        case null, default -> Integer.compare(rank(a), rank(b));
    };

    private final long mostAllowed;
    private final Set<String> typesReferredTo = new HashSet<>();
    private long allowance;

    public FieldReader(Members members, long mostAllowed) {
        super(members, DEEPEST);
        this.mostAllowed = mostAllowed;
    }

    /** Lets large fields take this many more values between them. */
    public void allow(long values) {
        allowance = Math.min(allowance + values, mostAllowed);
    }

    public Map<String, @Nullable Object> read(Object part) {
        return part instanceof JSObject object ? membersOf(object) : Map.of();
    }

    /** Those of the actors that have been met in any field so far. */
    public Set<String> typesReferredTo() {
        return typesReferredTo;
    }

    @Override
    @Nullable
    Object primitive(Object value) {
        return Heap.primitive(value);
    }

    @Override
    Object actor(Reference actor) {
        typesReferredTo.add(actor.type());
        return actor;
    }

    /** In order of key, since the order in which keys were added is no part of a field's value. */
    @Override
    Object entries(JSHashMap map) {
        var entries = new ArrayList<Map.Entry<@Nullable Object, @Nullable Object>>();
        for (JSHashMap.Cursor entry = map.getEntries(); room > 0 && entry.advance(); ) {
            entries.add(new SimpleImmutableEntry<>(copy(entry.getKey()), copy(entry.getValue())));
        }
        entries.sort((a, b) -> KEY_ORDER.compare(a.getKey(), b.getKey()));
        return entries;
    }

    @Override
    void put(Map<String, @Nullable Object> copy, Members.Member member, Object value) {
        if (depth() == 1) {
            room = LEAST_OF_A_FIELD + allowance;
            copy.put(member.name(), copy(value));
            allowance = Math.clamp(room, 0, allowance);
        } else if (room > 0) {
            copy.put(member.name(), copy(value));
        }
    }

    private static int rank(@Nullable Object key) {
        return switch (key) {
            case Double _ -> 0;
            case Reference _ -> 1;
            case String _ -> 2;
            case Boolean _ -> 3;
            case null, default -> 4;
        };
    }
}
