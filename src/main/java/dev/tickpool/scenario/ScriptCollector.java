package dev.tickpool.scenario;

import dev.tickpool.scenario.module.FilePaths;
import dev.tickpool.scenario.module.Imports;
import dev.tickpool.scenario.module.Links;
import dev.tickpool.scenario.module.ModuleSyntax;
import dev.tickpool.scenario.module.SourceMap;
import dev.tickpool.text.DocumentLimits;
import dev.tickpool.text.InputError;
import dev.tickpool.text.Node;
import dev.tickpool.text.Suggestion;
import dev.tickpool.text.Text;
import java.nio.charset.StandardCharsets;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** Collects the scripts and patterns that a document names, and the modules that they import. */
final class ScriptCollector {
    private final SortedMap<String, String> files;
    private final List<String> inlineTexts = new ArrayList<>();
    private final Set<String> searched = new HashSet<>();
    private final boolean overridesDisk;
    private final Map<String, String> known;
    private final @Nullable Folder folder;
    private final DocumentLimits limits;
    private final Links links = new Links(this::find, this::isInHand);

    /**
     * @param given the document's own {@code files}
     * @param known the files that the world has already
     */
    ScriptCollector(Node given, Map<String, String> known, @Nullable Folder folder, DocumentLimits limits) {
        this.files = read(given, limits);
        this.overridesDisk = !files.isEmpty();
        this.known = known;
        this.folder = folder;
        this.limits = limits;
    }

    static SortedMap<String, String> read(Node given, DocumentLimits limits) {
        var files = new TreeMap<String, String>();
        for (var entry : given.entries().entrySet()) {
            Node file = entry.getValue();
            if (files.put(relative(entry.getKey(), file), textOf(entry.getKey(), file, limits)) != null) {
                throw file.error("another entry names the same file");
            }
        }
        return files;
    }

    /** The files that were given and those read from the folder, by path. */
    Map<String, String> files() {
        return Collections.unmodifiableSortedMap(files);
    }

    /** The text of every file and every inline script. */
    List<String> texts() {
        var texts = new ArrayList<>(files.values());
        texts.addAll(inlineTexts);
        return texts;
    }

    /** Takes in the script that this node names, and gives its real path. */
    String script(Node name) {
        String path = links.real(relative(name.text(), name));
        collectImports(path, text(path, name));
        return path;
    }

    /** The text of a script that is written in place, unless a file with its label replaces it. */
    String inline(String label, Node source) {
        String text = files.getOrDefault(label, textOf(label, source, limits));
        inlineTexts.add(text);
        collectImports(files.getOrDefault(label + Links.MARK, ""), text);
        return text;
    }

    boolean has(String path) {
        return files.containsKey(path);
    }

    /** The text of a table's file, which is not collected. */
    String sheet(String path, Node name) {
        String text = has(path) || folder == null ? null : folder.text(path);
        return text == null ? text(path, name) : text;
    }

    /** Drops the tables' files once their rows are read. Otherwise a fork would accept a changed sheet, and ignore it. */
    void dropSheets() {
        files.keySet().removeIf(path -> path.matches("(?i).*\\.[ct]sv"));
    }

    String text(String path, Node name) {
        String text = find(path);
        if (text != null) {
            return text;
        }
        if (folder != null) {
            throw name.error("there is no file '" + path + "' beside the scenario");
        }
        String nearest = Suggestion.nearest(path, files.keySet());
        throw name.error("'" + path + "' is not in the body's 'files'"
                + (nearest == null
                        ? "; `tickpool bundle` makes a body that has them"
                        : "; did you mean '" + nearest + "'?"));
    }

    private boolean isInHand(String path) {
        return files.containsKey(path) || known.containsKey(path);
    }

    /** As {@link #text}, but null if there is no such file. */
    @Nullable
    String find(String path) {
        String text = files.getOrDefault(path, known.get(path));
        if (text == null && folder != null) {
            text = path.endsWith(Links.MARK) ? folder.link(path.substring(0, path.length() - 1)) : folder.text(path);
            if (text != null) {
                files.put(path, text);
            }
        }
        return text;
    }

    private void collectImports(String path, String text) {
        if (folder == null) {
            return;
        }
        if (overridesDisk) {
            search(path, text);
            return;
        }
        files.putAll(folder.imports(path, text, () -> {
            var alone = new ScriptCollector(Node.of(null), Map.of(), folder, limits);
            alone.search(path, text);
            return alone.files;
        }));
    }

    private void search(String path, String text) {
        Deque<Map.Entry<String, String>> unread = new ArrayDeque<>(List.of(Map.entry(path, text)));
        while (!unread.isEmpty()) {
            var module = unread.remove();
            collectSourceMap(module.getKey(), module.getValue());
            for (var request :
                    ModuleSyntax.of(module.getKey(), module.getValue()).requests()) {
                String imported = resolve(module.getKey(), request);
                if (imported != null && !imported.endsWith(".json") && searched.add(imported)) {
                    unread.add(Map.entry(imported, Objects.requireNonNull(find(imported))));
                }
            }
        }
    }

    /** What cannot be had is left for the script engine to report, since a {@code require} may never be called. */
    private @Nullable String resolve(String importer, ModuleSyntax.Request request) {
        try {
            return new Imports(links, request.required()).resolve(importer, request.specifier());
        } catch (InputError error) {
            if (error.file() != null) {
                throw error;
            }
            return null;
        }
    }

    /**
     * Collects a script's source map and the sources that it names, so that an error can show their lines. Maps inside
     * packages are skipped.
     */
    private void collectSourceMap(String path, String text) {
        SourceMap map = FilePaths.isInPackage(path) ? null : SourceMap.of(path, text, this::find);
        if (map != null) {
            map.sources().forEach((source, content) -> {
                boolean near = FilePaths.isModule(source) && !source.startsWith("/") && !source.contains(":");
                if (near && find(source) == null && content != null) {
                    files.put(source, Text.clean(content));
                }
            });
        }
    }

    private static String textOf(String path, Node node, DocumentLimits limits) {
        // A map is held only to the limit of the document that it is in.
        if (!FilePaths.isTiled(path) && node.text().getBytes(StandardCharsets.UTF_8).length > limits.scriptBytes()) {
            throw InputError.limit(
                    "scriptBytes", limits.scriptBytes(), "the script is too big", node.path(), node.place());
        }
        return Text.clean(node.text());
    }

    static String relative(String path, Node where) {
        return relative(path, where, "boss.js or lib/aim.js");
    }

    static String relative(String path, Node where, String examples) {
        String slashed = path.replace('\\', '/');
        String normal = FilePaths.normalise(slashed);
        if (slashed.startsWith("/") || slashed.indexOf(":/") == 1 || normal.isEmpty() || normal.indexOf(0) >= 0) {
            throw where.error("'" + path + "' must be a relative path, such as " + examples);
        }
        return normal;
    }
}
