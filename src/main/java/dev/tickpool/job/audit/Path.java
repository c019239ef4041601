package dev.tickpool.job.audit;

import dev.tickpool.script.graal.heap.Heap;
import java.util.function.Function;

/**
 * How a script would spell the way to a value.
 *
 * @param root the actor's or the component's own property, as {@code keeps} names it
 * @param field the way as far as the first collection
 * @param inCollection whether it has passed one, so that further steps leave {@code field} as it is
 */
record Path(String root, String field, String text, boolean inCollection) {
    /** Takes the prefix of a part: nothing for the actor, and {@code aim.} for its component. */
    static Path of(String prefix, Object key) {
        String name = prefix + key;
        return new Path(name, name, name, false);
    }

    /** One step on, to a cell of the holder that is at this path. */
    Path to(Object holder, Object key, Function<Object, String> spelling) {
        String longer = text
                + switch (key) {
                    case Integer index -> "[" + index + "]";
                    case Heap.Entry(Object member, boolean inSet) ->
                        (inSet ? ".has(" : ".get(") + spelling.apply(member) + ")";
                    default -> "." + key;
                };
        boolean collected = inCollection || Heap.isCollection(holder);
        return new Path(root, collected ? field : longer, longer, collected);
    }
}
