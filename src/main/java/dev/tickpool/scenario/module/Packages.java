package dev.tickpool.scenario.module;

import dev.tickpool.text.InputError;
import dev.tickpool.text.Node;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.function.BiFunction;
import org.jspecify.annotations.Nullable;

/** Finds a package's module in the nearest {@code node_modules}, by its {@code package.json}. */
record Packages(Imports imports) {
    @Nullable
    String resolve(String importer, String specifier) {
        if (specifier.startsWith("#")) {
            return inOwnPackage(importer, (folder, manifest) -> {
                String target = exportMap().target(manifest.get("imports"), specifier);
                String from = FilePaths.normalise(folder + "/package.json");
                return target == null || target.startsWith("#") ? null : imports.resolve(from, target);
            });
        }
        int slash = specifier.indexOf('/', specifier.startsWith("@") ? specifier.indexOf('/') + 1 : 0);
        String name = slash < 0 ? specifier : specifier.substring(0, slash);
        String subpath = "." + specifier.substring(name.length());
        for (String above : foldersAbove(importer)) {
            String folder = FilePaths.normalise(above + "/node_modules/" + name);
            Node manifest = imports.manifestIn(folder);
            if (manifest != null && manifest.get("exports").present()) {
                return exported(folder, manifest, name, subpath);
            }
            String file = imports.find(FilePaths.normalise(folder + "/" + subpath), false);
            if (file != null) {
                return file;
            }
            if (manifest != null) {
                throw new InputError("the package '" + name + "' has no module '" + subpath + "'");
            }
        }
        // A package may import itself by its name.
        return inOwnPackage(
                importer,
                (folder, manifest) -> name.equals(manifest.get("name").data())
                                && manifest.get("exports").present()
                        ? exported(folder, manifest, name, subpath)
                        : null);
    }

    private @Nullable String inOwnPackage(String importer, BiFunction<String, Node, @Nullable String> find) {
        for (String folder : foldersAbove(importer)) {
            Node manifest = imports.manifestIn(folder);
            if (manifest != null) {
                return find.apply(folder, manifest);
            }
        }
        return null;
    }

    private String exported(String folder, Node manifest, String name, String subpath) {
        String target = exportMap().exported(manifest.get("exports"), subpath);
        if (target == null) {
            throw new InputError("the package '" + name + "' does not export '" + subpath + "'");
        }
        String file = imports.find(FilePaths.normalise(folder + "/" + target), false);
        if (file == null) {
            throw new InputError("the package '" + name + "' exports '" + subpath + "' as '" + target
                    + "', where there is no JavaScript, TypeScript or JSON");
        }
        return file;
    }

    /** Not {@code node} or {@code browser}, whose builds use what scripts do not have. */
    private ExportMap exportMap() {
        return new ExportMap(imports.required() ? Set.of("require", "default") : Set.of("import", "module", "default"));
    }

    private static List<String> foldersAbove(String file) {
        var folders = new ArrayList<String>();
        String top = "../".repeat(FilePaths.MOST_LEVELS_UP - 1) + "..";
        for (String at = FilePaths.beside(file, "."); !at.startsWith(top); at = FilePaths.normalise(at + "/..")) {
            if (!("/" + at).endsWith("/node_modules")) {
                folders.add(at);
            }
        }
        return folders;
    }
}
