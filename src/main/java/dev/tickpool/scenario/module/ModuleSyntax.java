package dev.tickpool.scenario.module;

import dev.tickpool.text.InputError;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.WeakHashMap;

/**
 * What a JavaScript file imports and exports.
 *
 * @param commonJs whether it uses {@code module}, {@code exports} or {@code require} in place of those statements
 * @param requests the modules that it names in an import, or if it is CommonJS in a {@code require}
 * @param taken the names that it takes from other modules
 * @param exported the names that it exports, with {@link #ALL} for an {@code export *}
 * @param passedOn those of the taken names that it exports again
 */
public record ModuleSyntax(
        boolean commonJs, List<Request> requests, List<Taken> taken, Set<String> exported, Set<String> passedOn) {
    public static final String ALL = "*";

    /** A file that does not parse imports nothing. The script engine says why when it loads the file. */
    static final ModuleSyntax NONE = new ModuleSyntax(false, List.of(), List.of(), Set.of(), Set.of());

    private static final Map<String, ModuleSyntax> BY_TEXT = Collections.synchronizedMap(new WeakHashMap<>());

    /** A module as a file names it, and where. */
    public record Request(String specifier, boolean required, int line, int column) {}

    /** A name that is taken from the module with that specifier, and where. */
    public record Taken(String specifier, String name, int line, int column) {}

    /** Of the JavaScript that runs for this file. Each text is parsed once, for as long as a scenario holds it. */
    public static ModuleSyntax of(String path, String text) {
        if (path.endsWith(".json")) {
            return NONE;
        }
        if (!FilePaths.isTypeScript(path)) {
            return BY_TEXT.computeIfAbsent(text, SyntaxReader::read);
        }
        try {
            return TypeScript.compile(path, text).syntax();
        } catch (InputError doesNotCompile) {
            return NONE;
        }
    }

    public static boolean isCommonJs(String path, String text) {
        if (!path.endsWith(".js")) {
            return path.endsWith(".cjs");
        }
        // Most scripts have neither word, and need no parsing to tell.
        return (text.contains("exports") || text.contains("require"))
                && of(path, text).commonJs();
    }
}
