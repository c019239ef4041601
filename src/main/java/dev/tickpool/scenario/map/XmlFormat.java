package dev.tickpool.scenario.map;

import dev.tickpool.text.Node;
import dev.tickpool.text.Numbers;
import dev.tickpool.text.XmlElement;
import dev.tickpool.text.XmlReader;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.BiConsumer;

/** Puts a .tmx, .tsx or .tx file into the form that Tiled's JSON has. Each part keeps its line. */
final class XmlFormat {
    private static final Set<String> NUMBERS = Set.of(
            "id",
            "gid",
            "firstgid",
            "x",
            "y",
            "width",
            "height",
            "rotation",
            "tilewidth",
            "tileheight",
            "tilecount",
            "offsetx",
            "offsety");
    private static final Set<String> FLAGS = Set.of("visible", "infinite");

    private XmlFormat() {}

    static Node read(String file, String text) {
        XmlElement root = XmlReader.read(file, text);
        Map<String, Object> keys = keys(root);
        keys.put("type", root.name());
        return Node.of(keys, root.place());
    }

    private static Node node(XmlElement element) {
        return Node.of(keys(element), element.place());
    }

    /** As Tiled does, it passes over the elements that it has no use for. */
    private static Map<String, Object> keys(XmlElement element) {
        var keys = new LinkedHashMap<String, Object>();
        var lists = new LinkedHashMap<String, List<Node>>();
        element.attributes().forEach((name, text) -> keys.put(name, attribute(name, text)));
        for (XmlElement child : element.children()) {
            BiConsumer<String, Node> add = (list, item) ->
                    lists.computeIfAbsent(list, _ -> new ArrayList<>()).add(item);
            switch (element.name() + " " + child.name()) {
                case "map tileset" -> add.accept("tilesets", node(child));
                case "tileset tile" -> add.accept("tiles", node(child));
                case "objectgroup object" -> add.accept("objects", node(child));
                case "map layer", "group layer" -> add.accept("layers", layer(child, "tilelayer"));
                case "map objectgroup",
                        "map imagelayer",
                        "map group",
                        "group objectgroup",
                        "group imagelayer",
                        "group group" -> add.accept("layers", layer(child, child.name()));
                case "template tileset", "template object", "tile objectgroup", "tileset tileoffset", "tileset grid" ->
                    keys.put(child.name(), node(child));
                case "object ellipse", "object capsule", "object point" -> keys.put(child.name(), true);
                case "object text" -> keys.put("text", Map.of());
                case "object polygon", "object polyline" -> keys.put(child.name(), points(child));
                case "tileset image", "tile image" -> putImage(child, keys);
                case "layer data" -> putData(child, keys);
                default -> {
                    if (child.name().equals("properties")) {
                        named(child, "property").forEach(property -> add.accept("properties", property(property)));
                    }
                }
            }
        }
        keys.putAll(lists);
        return keys;
    }

    private static Object attribute(String name, String text) {
        return NUMBERS.contains(name) ? number(text) : FLAGS.contains(name) ? flag(text) : text;
    }

    /** What is no number stays text, for the reader to refuse. */
    private static Object number(String text) {
        try {
            double number = new BigDecimal(text.strip()).doubleValue();
            if (!Double.isFinite(number)) {
                return text;
            }
            return Numbers.isWhole(number) ? (Object) (long) number : (Object) number;
        } catch (NumberFormatException notANumber) {
            return text;
        }
    }

    private static Object flag(String text) {
        return switch (text) {
            case "1", "true" -> true;
            case "0", "false" -> false;
            default -> text;
        };
    }

    private static Node layer(XmlElement layer, String type) {
        Map<String, Object> keys = keys(layer);
        keys.put("type", type);
        return Node.of(keys, layer.place());
    }

    private static Node points(XmlElement shape) {
        var points = new ArrayList<Map<String, Object>>();
        for (String pair : shape.attributes().getOrDefault("points", "").split("\\s+", -1)) {
            if (!pair.isEmpty()) {
                String[] parts = pair.split(",", 2);
                points.add(Map.of("x", number(parts[0]), "y", number(parts.length > 1 ? parts[1] : "")));
            }
        }
        return Node.of(points, shape.place());
    }

    private static void putImage(XmlElement image, Map<String, Object> keys) {
        keys.put("image", image.attributes().getOrDefault("source", ""));
        for (String side : List.of("width", "height")) {
            String size = image.attributes().get(side);
            if (size != null) {
                keys.put("image" + side, Node.of(number(size), image.place()));
            }
        }
    }

    private static void putData(XmlElement data, Map<String, Object> keys) {
        for (String key : List.of("encoding", "compression")) {
            keys.put(key, Node.of(data.attributes().get(key), data.place()));
        }
        boolean encoded = !data.attributes().getOrDefault("encoding", "").isEmpty();
        var chunks = new ArrayList<Node>();
        for (XmlElement chunk : named(data, "chunk")) {
            Map<String, Object> chunkKeys = keys(chunk);
            chunkKeys.put("data", cells(chunk, encoded));
            chunks.add(Node.of(chunkKeys, chunk.place()));
        }
        keys.put("chunks", chunks);
        keys.put("data", cells(data, encoded));
    }

    private static Node cells(XmlElement holder, boolean encoded) {
        if (encoded) {
            return Node.of(holder.text(), holder.place());
        }
        var gids = new ArrayList<Object>();
        named(holder, "tile").forEach(tile -> gids.add(number(tile.attributes().getOrDefault("gid", "0"))));
        return Node.of(gids, holder.place());
    }

    /** Also an item of a list, which has no name. */
    private static Node property(XmlElement property) {
        var keys = new LinkedHashMap<String, Object>(property.attributes());
        keys.putIfAbsent("type", "string");
        keys.put("value", value(property));
        return Node.of(keys, property.place());
    }

    private static Object value(XmlElement property) {
        String written = property.attributes().getOrDefault("value", "");
        String text = written.isEmpty() && !property.text().isBlank() ? property.text() : written;
        return switch (property.attributes().getOrDefault("type", "string")) {
            case "int", "float", "object" -> number(text);
            case "bool" -> flag(text);
            case "list" ->
                named(property, "item").stream().map(XmlFormat::property).toList();
            case "class" -> members(property);
            default -> text;
        };
    }

    private static Map<String, Node> members(XmlElement property) {
        var members = new LinkedHashMap<String, Node>();
        for (XmlElement list : named(property, "properties")) {
            for (XmlElement member : named(list, "property")) {
                members.put(member.attributes().getOrDefault("name", ""), Node.of(value(member), member.place()));
            }
        }
        return members;
    }

    private static List<XmlElement> named(XmlElement parent, String name) {
        return parent.children().stream()
                .filter(child -> child.name().equals(name))
                .toList();
    }
}
