package dev.tickpool.scenario;

import dev.tickpool.scenario.module.FilePaths;
import dev.tickpool.scenario.module.Links;
import dev.tickpool.text.DocumentLimits;
import dev.tickpool.text.Documents;
import dev.tickpool.text.Node;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.SequencedMap;

/**
 * Follows {@code extends} from file to file, and makes one document of them, so that nothing later knows of bases.
 *
 * @param revision what errors put before a base's path, as {@code HEAD:}, or nothing
 */
record Bases(Folder folder, String revision, DocumentLimits limits) {
    static final String KEY = "extends";

    private static final int MOST_BASES = 32;

    /** {@code fileName} is that of the document's own file, in the folder. */
    Node resolve(Node document, String fileName) {
        if (!document.has(KEY)) {
            return document;
        }
        var paths = new BasePaths();
        Node merged = Node.of(null);
        for (var file : chain(document, fileName).reversed().entrySet()) {
            Node layer = paths.fromScenario(file.getValue(), file.getKey());
            merged = merged.present() ? Overlay.of(merged, layer) : layer;
        }
        var keys = paths.withSourceLinks(merged).entries();
        keys.remove(KEY);
        return document.with(keys);
    }

    /** A request's body and {@code --set} bring the key too late, or with no folder to look in. */
    static void refuseUnresolved(Node document) {
        if (document.get(KEY).present()) {
            throw document.get(KEY)
                    .error(
                            "this can only be written in a file; `tickpool bundle` makes one body of a file and its bases");
        }
    }

    /** Each file by its real path from the scenario's folder, starting with the scenario. */
    private SequencedMap<String, Node> chain(Node document, String fileName) {
        var links = new Links(link -> folder.link(link.substring(0, link.length() - Links.MARK.length())), _ -> false);
        var chain = new LinkedHashMap<String, Node>();
        chain.put(fileName, document);
        for (Node named = document.get(KEY);
                named.present();
                named = chain.lastEntry().getValue().get(KEY)) {
            if (!named.isText()) {
                throw named.expected("the path of one file, such as base.yaml");
            }
            String relative = ScriptCollector.relative(named.text(), named, "base.yaml or ../level.yaml");
            String path = links.real(FilePaths.beside(chain.lastEntry().getKey(), relative));
            if (chain.containsKey(path)) {
                var names = new ArrayList<>(chain.keySet());
                names.add(path);
                throw named.error("a file cannot extend itself: " + String.join(" -> ", names));
            }
            if (chain.size() > MOST_BASES) {
                throw named.error("a scenario may have at most " + MOST_BASES + " bases, one under another");
            }
            byte[] bytes = folder.bytes(path);
            if (bytes == null) {
                throw named.error("there is no file '" + named.text() + "' beside this one");
            }
            chain.put(path, Documents.read(bytes, revision + path, limits).required());
        }
        return chain;
    }
}
