package dev.tickpool.script.graal.heap;

import com.oracle.truffle.js.runtime.JSRuntime;
import com.oracle.truffle.js.runtime.builtins.JSArrayObject;
import com.oracle.truffle.js.runtime.builtins.JSDateObject;
import com.oracle.truffle.js.runtime.builtins.JSMapObject;
import com.oracle.truffle.js.runtime.builtins.JSSetObject;
import com.oracle.truffle.js.runtime.builtins.JSTypedArrayObject;
import com.oracle.truffle.js.runtime.objects.JSObject;
import com.oracle.truffle.js.runtime.util.JSHashMap;
import dev.tickpool.engine.report.Reference;
import dev.tickpool.script.graal.Properties;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Copies a script's value, and all that it holds, into Java lists and maps. It stops at actors, at functions and at
 * cycles, and when it has no room for more values. A subclass decides how each thing is spelled.
 */
abstract sealed class Walk permits DataReader, FieldReader {
    private final Members members;
    private final int maxDepth;
    /** The objects from the first down to the one that is being read. */
    private final List<JSObject> path = new ArrayList<>();
    /** How many more values may be read. */
    long room;

    Walk(Members members, int maxDepth) {
        this.members = members;
        this.maxDepth = maxDepth;
    }

    /** Any value that is no object. */
    abstract @Nullable Object primitive(Object value);

    abstract Object actor(Reference actor);

    /** The entries of a Map. */
    abstract Object entries(JSHashMap map);

    /** Adds a member to the copy of its object, or leaves it out. */
    abstract void put(Map<String, @Nullable Object> copy, Members.Member member, Object value);

    /** Is given each finished copy of an object or a collection that may have been cut short. */
    void cutShort(Object copy) {}

    final @Nullable Object copy(Object held) {
        room--;
        Object value = Properties.target(held);
        if (!(value instanceof JSObject object)) {
            return primitive(value);
        }
        Reference actor = members.actorOf(object);
        if (actor != null || JSRuntime.isCallable(object)) {
            return actor == null ? null : actor(actor);
        }
        if (path.contains(object) || path.size() >= maxDepth) {
            return path.contains(object) ? "[circular]" : "[too deep]";
        }
        return switch (object) {
            case JSDateObject date -> primitive(date.getTimeMillis());
            case JSArrayObject _, JSTypedArrayObject _, JSSetObject _, JSMapObject _ -> collection(object);
            default -> membersOf(object);
        };
    }

    /** Also of an actor or a component, which {@link #copy} would give as a reference. */
    final Map<String, @Nullable Object> membersOf(JSObject object) {
        List<Members.Member> all = members.of(object);
        if (all.isEmpty()) {
            return Map.of();
        }
        var copy = LinkedHashMap.<String, @Nullable Object>newLinkedHashMap(all.size());
        path.add(object);
        for (Members.Member member : all) {
            put(copy, member, member.valueIn(object));
        }
        return leave(copy);
    }

    /** How many objects the value that is being read lies in. */
    final int depth() {
        return path.size();
    }

    private Object collection(JSObject object) {
        path.add(object);
        if (object instanceof JSMapObject map) {
            return leave(entries(map.getMap()));
        }
        var items = new ArrayList<@Nullable Object>();
        if (object instanceof JSSetObject set) {
            for (JSHashMap.Cursor entry = set.getMap().getEntries(); room > 0 && entry.advance(); ) {
                items.add(copy(entry.getKey()));
            }
        } else {
            for (int index = 0, length = Heap.lengthOf(object); index < length && room > 0; index++) {
                items.add(copy(Properties.item(object, index)));
            }
        }
        return leave(items);
    }

    private <T> T leave(T copy) {
        path.removeLast();
        if (room <= 0) {
            cutShort(copy);
        }
        return copy;
    }
}
