package dev.tickpool.scenario.module;

import dev.tickpool.text.Node;
import java.util.Comparator;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Reads the {@code exports} and the {@code imports} of a {@code package.json}, as Node does under some conditions. */
record ExportMap(Set<String> conditions) {
    /** What a {@code null} in the map gives: the search ends there, with no target. */
    private static final String WITHHELD = "";

    private static final Pattern LEAVES_THE_PACKAGE = Pattern.compile("/(\\.\\.|node_modules)(/|$)");

    /** The path within the package for a subpath such as {@code .} or {@code ./vec}; null if it is not exported. */
    @Nullable
    String exported(Node exports, String subpath) {
        boolean bySubpath =
                exports.isObject() && exports.entries().keySet().stream().anyMatch(key -> key.startsWith("."));
        String target = bySubpath ? target(exports, subpath) : subpath.equals(".") ? chosen(exports) : null;
        return target != null
                        && target.startsWith("./")
                        && !LEAVES_THE_PACKAGE.matcher(target).find()
                ? target
                : null;
    }

    /** A key may have one {@code *}. The one with the longest start wins, and of those the longest. */
    @Nullable
    String target(Node map, String key) {
        Map<String, Node> entries = map.entries();
        String match = entries.containsKey(key)
                ? key
                : entries.keySet().stream()
                        .filter(pattern -> matches(pattern, key))
                        .max(Comparator.comparingInt((String pattern) -> pattern.indexOf('*'))
                                .thenComparingInt(String::length))
                        .orElse(null);
        String target = match == null ? null : chosen(map.get(match));
        if (match == null || target == null || target.equals(WITHHELD)) {
            return null;
        }
        int star = match.indexOf('*');
        return star < 0 ? target : target.replace("*", key.substring(star, key.length() - (match.length() - star - 1)));
    }

    private static boolean matches(String pattern, String key) {
        String[] ends = pattern.split("\\*", -1);
        return ends.length == 2 && key.length() >= pattern.length() && key.startsWith(ends[0]) && key.endsWith(ends[1]);
    }

    /** Null if no condition holds. */
    private @Nullable String chosen(Node target) {
        if (!target.isList() && !target.isObject()) {
            return target.isText() ? target.text() : WITHHELD;
        }
        Stream<String> choices = target.isList()
                ? target.items().stream().map(this::chosen).filter(each -> each != null && each.startsWith("./"))
                : target.entries().keySet().stream()
                        .filter(conditions::contains)
                        .map(key -> chosen(target.get(key)));
        return choices.filter(Objects::nonNull).findFirst().orElse(null);
    }
}
