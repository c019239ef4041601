package dev.tickpool.scenario.module;

import dev.tickpool.text.DocumentLimits;
import dev.tickpool.text.Documents;
import dev.tickpool.text.InputError;
import dev.tickpool.text.Node;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Finds a package's module in the nearest {@code node_modules}, by its {@code package.json}. */
record Packages(Imports imports) {
    /** Not {@code node} or {@code browser}, whose builds use what scripts do not have. */
    private static final Set<String> CONDITIONS = Set.of("import", "module", "default");

    private static final Pattern COMMON_JS = Pattern.compile("\\bmodule\\.exports\\b|\\bexports[.\\[,]|\\brequire\\(");
    private static final Pattern EXPORT = Pattern.compile(
            "(?m)(^|[;}]|\\*/)[ \\t]*+export\\s*+([{*]|(default|const|let|var|function|class|async)\\b)");

    @Nullable
    String resolve(String importer, String specifier) {
        if (specifier.startsWith("#")) {
            return ownImport(importer, specifier);
        }
        int slash = specifier.indexOf('/', specifier.startsWith("@") ? specifier.indexOf('/') + 1 : 0);
        String name = slash < 0 ? specifier : specifier.substring(0, slash);
        for (String folder : foldersAbove(importer)) {
            String path = FilePaths.normalise(folder + "/node_modules/" + name + "/package.json");
            Node manifest = manifest(path);
            if (manifest != null) {
                return module(path, manifest, name, "." + specifier.substring(name.length()));
            }
        }
        return null;
    }

    private @Nullable String ownImport(String importer, String specifier) {
        for (String folder : foldersAbove(importer)) {
            String path = FilePaths.normalise(folder + "/package.json");
            Node manifest = manifest(path);
            if (manifest != null) {
                String target = mapped(manifest.get("imports"), specifier);
                return target == null || target.startsWith("#") ? null : imports.resolve(path, target);
            }
        }
        return null;
    }

    private String module(String manifestPath, Node manifest, String name, String subpath) {
        String target = target(manifest, subpath);
        String file = target == null ? null : imports.file(FilePaths.beside(manifestPath, target), false);
        if (file == null && !String.valueOf(target).endsWith(".cjs")) {
            throw new InputError("the package '" + name + "' exports no ES module as '" + subpath + "'");
        }
        if (file == null || isCommonJs(Objects.requireNonNull(imports.files().apply(file)))) {
            throw new InputError("the package '" + name + "' is CommonJS, and a script can import only ES modules");
        }
        return file;
    }

    private static boolean isCommonJs(String text) {
        return !EXPORT.matcher(text).find() && COMMON_JS.matcher(text).find();
    }

    private static @Nullable String target(Node manifest, String subpath) {
        Node exports = manifest.get("exports");
        if (exports.isObject() && exports.entries().keySet().stream().anyMatch(key -> key.startsWith("."))) {
            return mapped(exports, subpath);
        }
        if (exports.present()) {
            return subpath.equals(".") ? chosen(exports) : null;
        }
        Node entry = manifest.get(manifest.get("module").isText() ? "module" : "main");
        return subpath.equals(".") && entry.isText() ? entry.text() : subpath;
    }

    /** A key may have one {@code *}, and the one with the longest start wins. */
    private static @Nullable String mapped(Node map, String key) {
        if (map.has(key)) {
            return chosen(map.get(key));
        }
        List<String> patterns = map.entries().keySet().stream()
                .filter(pattern -> pattern.contains("*"))
                .sorted(Comparator.comparingInt((String pattern) -> -pattern.indexOf('*')))
                .toList();
        for (String pattern : patterns) {
            String[] ends = pattern.split("\\*", 2);
            if (key.length() >= pattern.length() && key.startsWith(ends[0]) && key.endsWith(ends[1])) {
                String target = chosen(map.get(pattern));
                String star = key.substring(ends[0].length(), key.length() - ends[1].length());
                return target == null ? null : target.replace("*", star);
            }
        }
        return null;
    }

    private static @Nullable String chosen(Node target) {
        var choices = new ArrayList<>(target.isList() ? target.items() : List.of());
        if (target.isObject()) {
            target.entries().keySet().stream()
                    .filter(CONDITIONS::contains)
                    .forEach(key -> choices.add(target.get(key)));
        }
        return target.isText()
                ? target.text()
                : choices.stream()
                        .map(Packages::chosen)
                        .filter(Objects::nonNull)
                        .findFirst()
                        .orElse(null);
    }

    private @Nullable Node manifest(String path) {
        String text = imports.files().apply(path);
        return text == null ? null : Documents.json(text, path, DocumentLimits.DEFAULT);
    }

    private static List<String> foldersAbove(String file) {
        var folders = new ArrayList<String>();
        String top = "../".repeat(FilePaths.MOST_LEVELS_UP - 1) + "..";
        for (String at = FilePaths.beside(file, "."); !at.startsWith(top); at = FilePaths.normalise(at + "/..")) {
            folders.add(at);
        }
        return folders;
    }
}
