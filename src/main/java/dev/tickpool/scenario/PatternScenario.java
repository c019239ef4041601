package dev.tickpool.scenario;

import dev.tickpool.text.DocumentLimits;
import dev.tickpool.text.Documents;
import dev.tickpool.text.KeyPath;
import dev.tickpool.text.Node;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Sets a bare BulletML file in the scenario of {@code pattern.yaml}. */
final class PatternScenario {
    private PatternScenario() {}

    static Map<String, @Nullable Object> around(String file, String xml) {
        var scenario = new LinkedHashMap<String, @Nullable Object>();
        scenario.put("name", file);
        scenario.putAll(KeyPath.parse("types.Shooter.bulletml.file")
                .set(template(), Node.of(file))
                .object());
        scenario.put("files", Map.of(file, xml));
        return scenario;
    }

    private static Node template() {
        try (InputStream yaml = Objects.requireNonNull(PatternScenario.class.getResourceAsStream("pattern.yaml"))) {
            return Documents.read(yaml.readAllBytes(), null, DocumentLimits.NONE);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
