package dev.tickpool.test;

import java.util.LinkedHashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** What may hold of a world at the end of a tick, such as {@code guard.text("mode").is("chase")}. The service checks it. */
public final class WorldCondition {
    private final Map<String, ? extends @Nullable Object> paths;
    private final String words;

    WorldCondition(Map<String, ? extends @Nullable Object> paths, String words) {
        this.paths = paths;
        this.words = words;
    }

    /**
     * Holds when both do.
     *
     * @throws IllegalArgumentException if both are about one value, for which there is {@link NumberReading#between}
     */
    public WorldCondition and(WorldCondition other) {
        var both = new LinkedHashMap<String, @Nullable Object>(paths);
        both.putAll(other.paths);
        if (both.size() < paths.size() + other.paths.size()) {
            throw new IllegalArgumentException(
                    "'" + this + "' and '" + other + "' are about the same value; for a range, use between");
        }
        return new WorldCondition(both, words + " and " + other.words);
    }

    /** As a step's {@code until}. */
    Map<String, ?> paths() {
        return paths;
    }

    @Override
    public String toString() {
        return words;
    }
}
