package dev.tickpool.scenario.map;

import dev.tickpool.text.DocumentLimits;
import dev.tickpool.text.Documents;
import dev.tickpool.text.Node;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.BiFunction;

/** Opens a map's file, and the tilesets and templates that it names, each only once. */
final class MapFiles {
    private static final int MOST_LEVELS = 16;

    private final MapSource source;
    private final DocumentLimits limits;
    private final Allowance values = Allowance.ofValues();
    private final Map<String, Tileset> tilesets = new HashMap<>();
    private final Map<String, Figure> templates = new HashMap<>();
    private int depth;

    MapFiles(MapSource source, DocumentLimits limits) {
        this.source = source;
        this.limits = limits;
    }

    Allowance values() {
        return values;
    }

    /**
     * In the form of Tiled's JSON. The text decides the format, since Tiled also saves as .xml and .json.
     *
     * @param kind map, tileset or template
     */
    Node open(String path, Node named, String kind) {
        String text = source.text(path, named);
        String start = text.stripLeading();
        if (!start.startsWith("<") && !start.startsWith("{")) {
            throw named.error("'" + path + "' is not a " + kind + " in Tiled's XML or JSON format");
        }
        Node document = start.startsWith("<") ? XmlFormat.read(path, text) : Documents.json(text, path, limits);
        String found = document.get("type").or(kind, Node::text);
        if (!found.equals(kind)) {
            throw named.error("'" + path + "' holds a " + found + ", not a " + kind);
        }
        return document;
    }

    /** Each entry is a tileset, or names the file of one. */
    Tilesets tilesets(String file, List<Node> entries) {
        var byFirstGid = new TreeMap<Integer, Tileset>();
        for (Node entry : entries) {
            Tileset tileset = entry.get("source").present()
                    ? once(tilesets, file, entry.get("source"), "tileset", this::tileset)
                    : tileset(file, entry);
            byFirstGid.put((int) entry.get("firstgid").whole(1, Integer.MAX_VALUE), tileset);
        }
        return new Tilesets(byFirstGid);
    }

    Figure template(String file, Node named) {
        return once(templates, file, named, "template", (path, template) -> {
            Node tileset = template.get("tileset");
            Tilesets own = tilesets(path, tileset.present() ? List.of(tileset) : List.of());
            return new FigureReader(this, path, own).read(template.get("object").required());
        });
    }

    private Tileset tileset(String file, Node tileset) {
        return Tileset.read(tileset, new FigureReader(this, file, Tilesets.NONE)::read);
    }

    private <T> T once(Map<String, T> known, String from, Node named, String kind, BiFunction<String, Node, T> read) {
        String path = source.path(from, named);
        T content = known.get(path);
        if (content == null) {
            if (++depth > MOST_LEVELS) {
                throw named.error(
                        "tilesets and templates name one another in a cycle, or over " + MOST_LEVELS + " deep");
            }
            content = read.apply(path, open(path, named, kind));
            depth--;
            known.put(path, content);
        }
        return content;
    }
}
