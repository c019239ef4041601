package dev.tickpool.tool.audit.life;

import dev.tickpool.script.graal.heap.Heap;
import java.util.function.Function;

/**
 * How a script would spell the way to a value.
 *
 * @param root the actor's or the component's own property, as {@code keeps} names it
 * @param field the way as far as the first collection
 * @param inCollection whether it has passed one, so that further steps leave {@code field} as it is
 */
public record FieldPath(String root, String field, String text, boolean inCollection) {
    /** Takes the prefix of a part: nothing for the actor, and {@code aim.} for its component. */
    public static FieldPath of(String prefix, Object key) {
        String name = prefix + key;
        return new FieldPath(name, name, name, false);
    }

    /** Whether this is the other path, such as {@code brain}, or lies under it. */
    public boolean isWithin(String other) {
        return text.equals(other) || text.startsWith(other + ".") || text.startsWith(other + "[");
    }

    /** The same way, as part of one field with all else that lies under its root. */
    public FieldPath asOneField() {
        return new FieldPath(root, root, text, true);
    }

    /** One step on, to a cell of the holder that is at this path. */
    public FieldPath to(Object holder, Object key, Function<Object, String> spelling) {
        return to(Heap.isCollection(holder), key, spelling);
    }

    public FieldPath to(boolean holderIsCollection, Object key, Function<Object, String> spelling) {
        String longer = text
                + switch (key) {
                    case Integer index -> "[" + index + "]";
                    case Heap.Entry(Object member, boolean inSet) ->
                        (inSet ? ".has(" : ".get(") + spelling.apply(member) + ")";
                    default -> "." + key;
                };
        boolean collected = inCollection || holderIsCollection;
        return new FieldPath(root, collected ? field : longer, longer, collected);
    }
}
