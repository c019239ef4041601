package dev.tickpool.scenario;

import dev.tickpool.scenario.module.FilePaths;
import dev.tickpool.scenario.module.Links;
import dev.tickpool.text.Node;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.UnaryOperator;

/**
 * Rewrites the paths in a base, which start at its own folder, to start at the scenario's. What has the wrong form is
 * left as it is, for the reader to refuse.
 */
final class BasePaths {
    /** Every key that names a file. {@code *} is each entry or item. */
    private static final List<String> FILE_KEYS = List.of(
            "types.*.script",
            "types.*.components.*.script",
            "types.*.bulletml.file",
            "tables.*",
            "tables.*.file",
            "map.file",
            "test.file");

    private static final List<String> SOURCE_KEYS = List.of("types.*.source", "types.*.components.*.source");

    /** The file in which each inline script was last written, by a label such as {@code types.Boss.source}. */
    private final Map<String, String> sourceFiles = new HashMap<>();

    /** Takes the deepest base first, and the scenario last. {@code file} is the document's path from the scenario. */
    Node fromScenario(Node document, String file) {
        labels(document).forEach(label -> sourceFiles.put(label, file));
        if (!file.contains("/")) {
            return document;
        }
        Node moved = change(document, "files", files -> movedFiles(files, file));
        for (String key : FILE_KEYS) {
            moved = change(moved, key, path -> moved(path, file));
        }
        return moved;
    }

    /**
     * An inline script has no path from which its imports could start. So one from another folder gets a {@link Links
     * link} from its label to the file that it is written in, which a bundle keeps.
     */
    Node withSourceLinks(Node merged) {
        Map<String, Node> files = merged.get("files").entries();
        for (String label : labels(merged)) {
            String file = sourceFiles.getOrDefault(label, "");
            if (file.contains("/")) {
                files.putIfAbsent(label + Links.MARK, Node.of(file));
            }
        }
        Map<String, Node> keys = merged.entries();
        if (!files.isEmpty()) {
            keys.put("files", merged.get("files").with(files));
        }
        return merged.with(keys);
    }

    private static List<String> labels(Node document) {
        var labels = new ArrayList<String>();
        for (String key : SOURCE_KEYS) {
            change(document, key, source -> {
                labels.add(source.path());
                return source;
            });
        }
        return labels;
    }

    private static Node moved(Node path, String file) {
        return path.isText() ? Node.of(moved(path.text(), path, file), path.place()) : path;
    }

    private static String moved(String path, Node where, String file) {
        return FilePaths.beside(file, ScriptCollector.relative(path, where));
    }

    private static Node movedFiles(Node files, String file) {
        var moved = new LinkedHashMap<String, Node>();
        files.entries().forEach((path, text) -> {
            String key = path.matches("types\\..*\\.source@?") ? path : moved(path, text, file);
            boolean link = path.endsWith(Links.MARK);
            Node content = link && text.isText() ? Node.of(FilePaths.beside(file, text.text()), text.place()) : text;
            if (moved.put(key, content) != null) {
                throw text.error("another entry names the same file");
            }
        });
        return files.with(moved);
    }

    private static Node change(Node document, String key, UnaryOperator<Node> change) {
        return change(document, List.of(key.split("\\.")), change);
    }

    private static Node change(Node node, List<String> steps, UnaryOperator<Node> change) {
        if (steps.isEmpty()) {
            return node.present() ? change.apply(node) : node;
        }
        boolean each = steps.getFirst().equals("*");
        List<String> rest = steps.subList(1, steps.size());
        if (node.isList() && each) {
            return Node.of(
                    node.items().stream()
                            .map(item -> change(item, rest, change))
                            .toList(),
                    node.place());
        }
        if (!node.isObject()) {
            return node;
        }
        Map<String, Node> entries = node.entries();
        entries.replaceAll((key, value) -> each || key.equals(steps.getFirst()) ? change(value, rest, change) : value);
        return node.with(entries);
    }
}
