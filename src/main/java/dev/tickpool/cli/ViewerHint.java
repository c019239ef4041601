package dev.tickpool.cli;

import dev.tickpool.text.ShellWords;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The {@code serve} command that opens one of a job's runs in the viewer.
 *
 * @param sets the overrides with which the job ran the file
 */
record ViewerHint(Caller caller, Path file, List<String> sets) {
    ViewerHint(ScenarioOptions options) {
        this(options.caller(), options.file(), options.sets());
    }

    /** For the runs in which demand is measured. */
    ViewerHint withUnlimitedPools() {
        return new ViewerHint(
                caller,
                file,
                Stream.concat(sets.stream(), Stream.of("unlimitedPools=true")).toList());
    }

    /** Ready for a terminal. */
    String commandFor(long seed, long tick, @Nullable Long actor) {
        var words = new ArrayList<>(List.of(SeedErrors.launcher(caller), "serve", SeedErrors.argument(file)));
        sets.forEach(assignment -> words.addAll(List.of("--set", assignment)));
        words.addAll(List.of("--seed", Long.toString(seed), "--tick", Long.toString(tick)));
        if (actor != null) {
            words.addAll(List.of("--actor", actor.toString()));
        }
        return Terminal.plain(ShellWords.join(words));
    }
}
