package dev.tickpool.script;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;

/** The runtime's own modules, read once. */
final class Resources {
    private static final Map<String, Optional<String>> READ = new ConcurrentHashMap<>();

    private Resources() {}

    /** The text of a module, by its path in this package; null if there is none. */
    static @Nullable String module(String path) {
        if (!path.endsWith(".js")) {
            return null;
        }
        Optional<String> text = READ.get(path);
        if (text == null) {
            text = read(path);
            if (text.isPresent()) {
                READ.put(path, text);
            }
        }
        return text.orElse(null);
    }

    private static Optional<String> read(String path) {
        try (InputStream in = Resources.class.getResourceAsStream(path)) {
            return in == null ? Optional.empty() : Optional.of(new String(in.readAllBytes(), StandardCharsets.UTF_8));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
