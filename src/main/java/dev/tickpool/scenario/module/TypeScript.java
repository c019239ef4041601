package dev.tickpool.scenario.module;

import dev.tickpool.text.InputError;
import dev.tickpool.text.Place;
import java.util.Collection;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.TreeSet;
import java.util.WeakHashMap;
import java.util.regex.Pattern;

/** A TypeScript module as JavaScript. Types are dropped, not checked. */
public record TypeScript(String code, String sourceMap) {
    private static final Pattern EXPORT_LIST = Pattern.compile("\\bexport\\s*+\\{([^{}]*+)}");
    private static final Pattern LISTED_NAME = Pattern.compile("(?:^|,)\\s*+([\\w$]++)");

    /** By the module's text, for as long as a scenario holds that, so that a sweep compiles each module once. */
    private static final Map<String, TypeScript> COMPILED = Collections.synchronizedMap(new WeakHashMap<>());

    /** Throws an {@link InputError} for a syntax error. */
    public static TypeScript compile(String path, String text) {
        try {
            return COMPILED.computeIfAbsent(
                    path.endsWith(".d.ts") ? "export {};" : text, own -> Swc.transpile(path, own));
        } catch (LinkageError noLibrary) {
            String reason = "the TypeScript compiler's native library did not load on %s %s; see docs/typescript.md"
                    .formatted(System.getProperty("os.name"), System.getProperty("os.arch"));
            throw new InputError(reason, "", Place.in(path));
        }
    }

    public SourceMap map(String path) {
        return new SourceMap(sourceMap, _ -> path);
    }

    /**
     * The code, with an empty export for each type of this module that another passes on as {@code export { Name }}.
     * tsc drops such a name, but a compiler that sees one file at a time cannot tell it from a value.
     *
     * @param text this module's TypeScript
     * @param others the world's other TypeScript modules
     */
    public String codeAmong(String text, Collection<String> others) {
        var passedOn = new TreeSet<String>();
        others.forEach(other -> EXPORT_LIST
                .matcher(other)
                .results()
                .forEach(list ->
                        LISTED_NAME.matcher(list.group(1)).results().forEach(name -> passedOn.add(name.group(1)))));
        List<String> types = passedOn.stream()
                .filter(name -> text.contains(name) && declaresType(text, name) && !exportsValue(name))
                .map(name -> "erased$ as " + name)
                .toList();
        return types.isEmpty() ? code : code + "\nlet erased$; export { " + String.join(", ", types) + " };\n";
    }

    private static boolean declaresType(String text, String name) {
        return has(text, "\\b(interface\\s+%1$s|type\\s+%1$s(?=\\s*[=<])|export\\s+type\\s*\\{[^{}]*\\b%1$s)", name);
    }

    private boolean exportsValue(String name) {
        return has(code, "\\bexport\\s*(\\{[^{}]*\\b|(const|let|var|class|(async )?function\\*?)\\s+)%1$s", name);
    }

    private static boolean has(String text, String endingInName, String name) {
        return Pattern.compile(endingInName.formatted(Pattern.quote(name)) + "(?![\\w$])")
                .matcher(text)
                .find();
    }
}
