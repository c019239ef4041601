package dev.tickpool.job.audit;

import dev.tickpool.engine.spec.TypeSpec;
import java.util.regex.Pattern;

/**
 * The place of one value in an actor's state.
 *
 * @param root the actor's or the component's own property, as {@code keeps} names it
 * @param name the path up to the first array, map or set, whose entries are not worth a finding each
 */
record Field(String root, String name, String path) {
    private static final Pattern STEP = Pattern.compile("[.\\[]");
    private static final Pattern INTO_COLLECTION = Pattern.compile("\\[|\\.(get|has)\\(|\\.(length|size)$");

    static Field at(String path, TypeSpec type) {
        int start = type.components().stream()
                .filter(component -> path.startsWith(component.name() + "."))
                .mapToInt(component -> component.name().length() + 1)
                .max()
                .orElse(0);
        return new Field(upTo(STEP, path, start), upTo(INTO_COLLECTION, path, start), path);
    }

    private static String upTo(Pattern end, String path, int start) {
        var matcher = end.matcher(path);
        return start < path.length() && matcher.find(start + 1) ? path.substring(0, matcher.start()) : path;
    }

    boolean isNested() {
        return !root.equals(path);
    }
}
