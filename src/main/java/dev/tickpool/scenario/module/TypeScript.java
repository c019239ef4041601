package dev.tickpool.scenario.module;

import dev.tickpool.text.InputError;
import dev.tickpool.text.Place;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.SortedSet;
import java.util.TreeSet;
import java.util.WeakHashMap;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * A TypeScript module as JavaScript. Types are dropped, not checked.
 *
 * @param types the names that may be types of this module, and are not among the values that it exports
 */
public record TypeScript(String code, String sourceMap, ModuleSyntax syntax, SortedSet<String> types) {
    private static final Pattern DECLARED_TYPES = Pattern.compile(
            "\\b(?:interface\\s++([\\w$]++)|type\\s++([\\w$]++)(?=\\s*+[=<])|export\\s++type\\s*+\\{([^{}]*+)})");
    private static final Pattern NAME = Pattern.compile("[\\w$]++");

    /** By the module's text, for as long as a scenario holds that, so that a sweep compiles each module once. */
    private static final Map<String, TypeScript> COMPILED = Collections.synchronizedMap(new WeakHashMap<>());

    /** Throws an {@link InputError} for a syntax error. */
    public static TypeScript compile(String path, String text) {
        try {
            return COMPILED.computeIfAbsent(
                    path.endsWith(".d.ts") ? "export {};" : text, own -> compileAnew(path, own));
        } catch (LinkageError noLibrary) {
            String reason =
                    "the TypeScript compiler's native library did not load on %s %s; see docs/reference/typescript.md"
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
     * @param passedOn the names that the world's TypeScript modules pass on
     * @param text this module's TypeScript
     */
    public String codeAmong(Set<String> passedOn, String path, String text) {
        // A declaration file has no code, and so shares its compiled form with every other.
        List<String> erased = (path.endsWith(".d.ts") ? typesIn(text, Set.of()) : types)
                .stream()
                        .filter(passedOn::contains)
                        .map(name -> "erased$ as " + name)
                        .toList();
        return erased.isEmpty() ? code : code + "\nlet erased$; export { " + String.join(", ", erased) + " };\n";
    }

    private static TypeScript compileAnew(String path, String text) {
        Swc.Output output = Swc.transpile(path, text);
        ModuleSyntax syntax = SyntaxReader.read(output.code());
        return new TypeScript(output.code(), output.sourceMap(), syntax, typesIn(text, syntax.exported()));
    }

    private static SortedSet<String> typesIn(String text, Set<String> values) {
        return DECLARED_TYPES
                .matcher(text)
                .results()
                .flatMap(found -> Stream.of(found.group(1), found.group(2), found.group(3)))
                .filter(Objects::nonNull)
                .flatMap(names -> NAME.matcher(names).results().map(MatchResult::group))
                .filter(name -> !values.contains(name))
                .collect(Collectors.toCollection(TreeSet::new));
    }
}
