package dev.tickpool.world.journal;

import dev.tickpool.scenario.Draft;
import dev.tickpool.scenario.Scenario;
import dev.tickpool.text.Node;
import java.util.LinkedHashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Something that changed a world. It keeps the request's own body, so it can be read as long as the API stands. */
public sealed interface JournalCommand permits JournalCommand.Start, JournalCommand.Step, Edit {
    /**
     * The first of every journal.
     *
     * @param bundle the scenario as it was posted, with any scripts that a fork changed
     * @param seed from a reset, as {@code params}
     * @param forkedFrom null unless a fork began this journal
     */
    record Start(
            Map<String, @Nullable Object> bundle,
            @Nullable Long seed,
            Map<String, @Nullable Object> params,
            @Nullable ForkOrigin forkedFrom)
            implements JournalCommand {

        public static Start of(Scenario scenario) {
            return new Start(scenario.bundle(), null, Map.of(), null);
        }

        public Start withOrigin(@Nullable ForkOrigin origin) {
            return new Start(bundle, seed, params, origin);
        }

        /** Not yet hashed. */
        public Entry entry() {
            return new Entry(CommandFormat.write(this), 0, null);
        }

        public Scenario scenario() {
            Draft draft = Draft.ofBundle(bundle);
            if (seed != null) {
                draft = draft.set("seed", seed);
            }
            if (!params.isEmpty()) {
                var merged = new LinkedHashMap<>(draft.document().get("params").object());
                merged.putAll(params);
                draft = draft.set("params", merged);
            }
            return draft.check();
        }
    }

    /**
     * Runs up to its entry's tick.
     *
     * @param input null leaves the input as it is
     */
    record Step(@Nullable Node input) implements JournalCommand {}
}
