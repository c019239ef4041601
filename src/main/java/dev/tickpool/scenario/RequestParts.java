package dev.tickpool.scenario;

import dev.tickpool.engine.spec.ActorChange;
import dev.tickpool.engine.spec.PoolSpec;
import dev.tickpool.engine.spec.SpawnSpec;
import dev.tickpool.engine.spec.TypeSpec;
import dev.tickpool.text.DocumentLimits;
import dev.tickpool.text.Node;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/** Reads a part of a scenario that a request brings alone. Whether its names exist is for the world to say. */
public final class RequestParts {
    /** A type, with the files that its body brought. */
    public record TypeBody(TypeSpec type, Map<String, String> files) {}

    private RequestParts() {}

    /**
     * Its scripts are among the body's own {@code files} or the world's {@code knownFiles}, and its row in the world's
     * tables.
     */
    public static TypeBody type(
            String name, Node body, Map<String, String> knownFiles, Map<String, ?> tables, DocumentLimits limits) {
        var keys = new ArrayList<>(TypeReader.KEYS);
        keys.add("files");
        var sources = new ScriptCollector(body.keys(keys).get("files"), knownFiles, null, limits);
        return new TypeBody(
                TypeReader.read(
                        name, new TableRows(Node.of(tables)).fill(body), new CodeReader(sources, Node.of(null))),
                sources.files());
    }

    public static PoolSpec pool(String name, Node body) {
        return PoolReader.read(name, body);
    }

    /** From one object, or from a list of them. */
    public static List<SpawnSpec> spawns(Node body) {
        return SpawnReader.readAll(body.isList() ? body.items() : List.of(body));
    }

    public static ActorChange change(Node body) {
        return SpawnReader.change(body);
    }

    /** A map of path to text, with its paths normalised. */
    public static Map<String, String> files(Node files, DocumentLimits limits) {
        return ScriptCollector.read(files, limits);
    }
}
