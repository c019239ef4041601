package dev.tickpool.text;

import dev.tickpool.text.Value.Mapping;
import dev.tickpool.text.Value.Scalar;
import dev.tickpool.text.Value.Sequence;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;

/**
 * A dotted path, such as {@code pools.Player.gun.size}, {@code actors[0].x} or {@code actors.boss.x}. A key may have
 * dots of its own, and an item of a list goes by its index or its {@code name}.
 */
public record KeyPath(List<String> steps) {
    private static final Pattern INDEX = Pattern.compile("\\[([0-9]+)]");

    public static KeyPath parse(String path) {
        String dotted = path.contains("[") ? INDEX.matcher(path).replaceAll(".$1") : path;
        return new KeyPath(List.of(dotted.split("\\.", -1)));
    }

    public boolean isEmpty() {
        return steps.isEmpty();
    }

    public String first() {
        return steps.getFirst();
    }

    public KeyPath after(int count) {
        return new KeyPath(steps.subList(count, steps.size()));
    }

    /** The first steps as one key. */
    public String key(int count) {
        return count == 1 ? first() : String.join(".", steps.subList(0, count));
    }

    /** How many steps make up the longest of these keys that the path starts with; 0 if it starts with none. */
    public int match(Set<?> keys) {
        if (steps.size() == 1) {
            return keys.contains(first()) ? 1 : 0;
        }
        int longest = 0;
        for (Object key : keys) {
            longest = Math.max(longest, stepsIn(String.valueOf(key)));
        }
        return longest;
    }

    private int stepsIn(String key) {
        int at = 0;
        for (int count = 0; count < steps.size() && key.startsWith(steps.get(count), at); count++) {
            at += steps.get(count).length();
            if (at == key.length()) {
                return count + 1;
            }
            if (key.charAt(at++) != '.') {
                break;
            }
        }
        return 0;
    }

    /** The first step as an index; -1 if it is none. */
    public int index() {
        return first().matches("[0-9]{1,9}") ? Integer.parseInt(first()) : -1;
    }

    /** What is at this path, which is not {@link Node#present} if nothing is. */
    public Node get(Node document) {
        if (isEmpty()) {
            return document;
        }
        if (document.isList()) {
            int index = indexIn(document.items());
            return index < 0 ? Node.of(null) : after(1).get(document.items().get(index));
        }
        int count = document.isObject() ? match(document.entries().keySet()) : 0;
        return count == 0 ? Node.of(null) : after(count).get(document.get(key(count)));
    }

    /** A copy of the document with this path set, and any objects on the way to it made. */
    public Node set(Node document, Node replacement) {
        return new Node(replaced(document, replacement.value()), document.path());
    }

    private Value replaced(Node node, Value replacement) {
        if (isEmpty()) {
            return replacement;
        }
        if (node.value() instanceof Sequence sequence) {
            List<Node> children = node.items();
            int index = indexIn(children);
            if (index < 0) {
                String reason = "no item has the index or name '" + first() + "' (there are " + children.size() + ")";
                throw new InputError(reason, node.path(), replacement.place());
            }
            var items = new ArrayList<>(sequence.items());
            items.set(index, after(1).replaced(children.get(index), replacement));
            return new Sequence(sequence.place(), items);
        }
        if (node.value() instanceof Scalar && node.present()) {
            throw new InputError(
                    "this is one value, with no '" + first() + "' in it", node.path(), replacement.place());
        }
        var entries = new LinkedHashMap<String, Value>();
        if (node.value() instanceof Mapping mapping) {
            entries.putAll(mapping.entries());
        }
        int count = Math.max(1, match(entries.keySet()));
        entries.put(key(count), after(count).replaced(node.get(key(count)), replacement));
        return new Mapping(node.present() ? node.place() : replacement.place(), entries);
    }

    private int indexIn(List<Node> items) {
        for (int i = 0; i < items.size(); i++) {
            if (i == index()
                    || (items.get(i).isObject()
                            && first().equals(items.get(i).get("name").data()))) {
                return i;
            }
        }
        return -1;
    }
}
