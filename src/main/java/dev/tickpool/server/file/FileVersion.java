package dev.tickpool.server.file;

import dev.tickpool.engine.error.ScriptError;
import dev.tickpool.scenario.Draft;
import dev.tickpool.scenario.Scenario;
import dev.tickpool.text.DocumentLimits;
import dev.tickpool.text.InputError;
import dev.tickpool.text.Json;
import dev.tickpool.text.Text;
import dev.tickpool.world.journal.WorldSource;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;

/** A scenario file and the files that it names, as they were read at one moment. */
sealed interface FileVersion {
    /** Equal for two readings that would give the same world, or the same error. */
    String fingerprint();

    /** The text of the file in which this failure has its place, if that is known. */
    @Nullable
    String textAround(Throwable failure);

    record Checked(Scenario scenario, String fingerprint) implements FileVersion {
        @Override
        public @Nullable String textAround(Throwable failure) {
            String script = failure instanceof ScriptError error ? error.place().script() : null;
            return script == null ? null : WorldSource.of(scenario).scripts().get(script);
        }
    }

    record Faulty(InputError error, @Nullable String text) implements FileVersion {
        @Override
        public String fingerprint() {
            return error.getMessage() + "\n" + text;
        }

        @Override
        public @Nullable String textAround(Throwable failure) {
            return text;
        }
    }

    static FileVersion read(Opening opening, DocumentLimits limits) {
        Path file = opening.file();
        try {
            Draft draft = Draft.load(file, limits);
            for (String assignment : opening.sets()) {
                draft = draft.set(assignment);
            }
            draft.check();
            // The file is what lasts. A stored world would come back beside the new one at each start.
            Scenario scenario = draft.set("durable", false).check();
            return new Checked(scenario, Json.text(scenario.bundle()));
        } catch (InputError error) {
            return new Faulty(error, error.line() == 0 ? null : textOf(file, error.file()));
        }
    }

    /** An error names the scenario as it was typed, and any other file by its path from there. */
    private static @Nullable String textOf(Path scenario, @Nullable String name) {
        try {
            Path file = name == null || name.equals(scenario.toString()) ? scenario : scenario.resolveSibling(name);
            return Text.decode(Files.readAllBytes(file), name);
        } catch (IOException | InputError unreadable) {
            return null;
        }
    }
}
