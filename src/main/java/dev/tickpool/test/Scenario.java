package dev.tickpool.test;

import com.fasterxml.jackson.annotation.JsonValue;
import dev.tickpool.scenario.Draft;
import dev.tickpool.text.DocumentLimits;
import dev.tickpool.text.InputError;
import dev.tickpool.text.Json;
import java.nio.file.Path;
import java.util.Map;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * A scenario file with its scripts, as the body that creates a world:
 *
 * {@snippet :
 * client.post().uri("/v1/worlds").bodyValue(Scenario.load("boss/scenario.yaml").set("seed=7")).exchange();
 * }
 */
public final class Scenario {
    private final Draft draft;
    private final Map<String, @Nullable Object> body;

    private Scenario(Supplier<Draft> read) {
        try {
            draft = read.get();
            body = draft.check().bundle();
        } catch (InputError e) {
            throw new IllegalArgumentException(e.getMessage(), e);
        }
    }

    /**
     * Reads a YAML, JSON or BulletML file, and the scripts beside it that it uses.
     *
     * @throws IllegalArgumentException with the key and the line, if it cannot be used
     */
    public static Scenario load(Path file) {
        return new Scenario(() -> Draft.load(file, DocumentLimits.DEFAULT));
    }

    /** As {@link #load(Path)}. Under Maven, a relative path starts at the project's folder. */
    public static Scenario load(String file) {
        return load(Path.of(file));
    }

    /** A copy with one key changed, as {@code --set} does it: {@code "pools.shots.size=50"}. */
    public Scenario set(String assignment) {
        return new Scenario(() -> draft.set(assignment));
    }

    /** The body as maps, lists and scalars. This is what Jackson writes. */
    @JsonValue
    public Map<String, @Nullable Object> body() {
        return body;
    }

    /** The body as JSON. */
    @Override
    public String toString() {
        return Json.text(body);
    }
}
