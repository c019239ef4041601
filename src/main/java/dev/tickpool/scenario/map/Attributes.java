package dev.tickpool.scenario.map;

import dev.tickpool.text.Node;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Reads what maps, layers, tilesets and objects have in common. Tiled leaves out a value that is its default. */
final class Attributes {
    private static final double FURTHEST = 1e9;

    private Attributes() {}

    static String text(Node owner, String key) {
        return owner.get(key).or("", Node::text);
    }

    static double pixels(Node owner, String key) {
        double pixels = owner.get(key).or(0.0, Node::number);
        if (Math.abs(pixels) > FURTHEST) {
            throw owner.get(key).expected("a number from -1e9 to 1e9");
        }
        return pixels;
    }

    static int whole(Node owner, String key) {
        return owner.get(key).or(0, node -> (int) node.whole(Integer.MIN_VALUE, Integer.MAX_VALUE));
    }

    static int count(Node owner, String key) {
        return owner.get(key).or(0, node -> (int) node.whole(0, Integer.MAX_VALUE));
    }

    /** Of an object or a tile: Tiled 1.9 writes {@code class}, and those before and after it {@code type}. */
    static String classOrType(Node owner) {
        return text(owner, "class").isEmpty() ? text(owner, "type") : text(owner, "class");
    }

    /** As JSON data. Before Tiled 1.2, JSON had them as an object and not as a list. */
    static Map<String, @Nullable Object> properties(Node owner) {
        Node properties = owner.get("properties");
        if (properties.isObject()) {
            return properties.object();
        }
        var values = new LinkedHashMap<String, @Nullable Object>();
        for (Node property : properties.items()) {
            values.put(text(property, "name"), typedValue(property));
        }
        return Collections.unmodifiableMap(values);
    }

    private static @Nullable Object typedValue(Node property) {
        Node value = property.get("value");
        String type = property.get("type").or("string", Node::text);
        switch (type) {
            case "int", "object" -> value.whole(Long.MIN_VALUE, Long.MAX_VALUE);
            case "float" -> value.number();
            case "bool" -> value.flag();
            case "string", "color", "file", "class", "list" -> {}
            default -> throw property.get("type").error("a property of the type '" + type + "' is not supported");
        }
        return type.equals("class") && !value.isObject() ? Map.of() : data(value);
    }

    /** The members of a class are plain values, but each item of a list has its type beside it. */
    private static @Nullable Object data(Node value) {
        if (value.isList()) {
            var items = new ArrayList<@Nullable Object>();
            value.items()
                    .forEach(item -> items.add(item.isObject() && item.has("value") ? typedValue(item) : data(item)));
            return Collections.unmodifiableList(items);
        }
        if (value.isObject()) {
            var members = new LinkedHashMap<String, @Nullable Object>();
            value.entries().forEach((name, member) -> members.put(name, data(member)));
            return Collections.unmodifiableMap(members);
        }
        return value.data();
    }
}
