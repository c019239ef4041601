package dev.tickpool.world.journal;

import dev.tickpool.scenario.RequestParts;
import dev.tickpool.scenario.Scenario;
import dev.tickpool.text.DocumentLimits;
import dev.tickpool.text.Node;
import dev.tickpool.world.journal.Edit.PutType;
import java.util.List;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;

/**
 * What a world was made from.
 *
 * @param scripts the latest text of each script and pattern, under the name that errors give it
 */
public record WorldSource(Scenario scenario, SortedMap<String, String> scripts) {
    public static WorldSource of(Scenario scenario) {
        Node body = Node.of(scenario.bundle());
        return new WorldSource(scenario, scriptsOf(body, body.get("types").entries()));
    }

    /** With the scripts that these later entries of its journal register. */
    public WorldSource after(List<Entry> entries) {
        var latest = new TreeMap<>(scripts);
        for (Entry entry : entries) {
            if (CommandFormat.read(entry.command()) instanceof PutType type) {
                latest.putAll(scriptsOf(type.body(), Map.of(type.name(), type.body())));
            }
        }
        return new WorldSource(scenario, latest);
    }

    /** The body's files, and the inline scripts of these types that no file replaces. */
    static SortedMap<String, String> scriptsOf(Node body, Map<String, Node> types) {
        var scripts = new TreeMap<>(RequestParts.files(body.get("files"), DocumentLimits.NONE));
        types.forEach((name, type) -> {
            addInline(scripts, "types." + name, type);
            List<Node> components = type.get("components").items();
            for (int index = 0; index < components.size(); index++) {
                addInline(scripts, "types." + name + ".components[" + index + "]", components.get(index));
            }
        });
        return scripts;
    }

    private static void addInline(Map<String, String> scripts, String path, Node owner) {
        if (owner.get("source").present()) {
            scripts.putIfAbsent(path + ".source", owner.get("source").text());
        }
    }
}
