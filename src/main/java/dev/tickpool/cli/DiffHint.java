package dev.tickpool.cli;

import dev.tickpool.job.Crew;
import dev.tickpool.job.Seeds;
import dev.tickpool.job.sweep.Axis;
import dev.tickpool.job.sweep.Baseline;
import dev.tickpool.job.sweep.Sweep;
import dev.tickpool.text.InputError;
import dev.tickpool.text.ShellWords;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * The {@code diff} command that explains a run which differs from the baseline.
 *
 * @param shared the option by which both sides get a varied value
 */
record DiffHint(List<String> words, String shared, List<Axis> axes) implements Baseline.Explainer {
    /** Merged rows do not say where they came from. */
    static DiffHint unknown(Terminal terminal) {
        return new DiffHint(List.of(SeedErrors.launcher(terminal.caller()), "diff", "OLD", "NEW"), "--set", List.of());
    }

    /**
     * Rows do not say what made them either. So this runs one changed run again without all of the {@code --set}s, and
     * without each. If none of those gives the baseline's row, the files must have changed since it was committed.
     */
    static DiffHint find(
            Baseline baseline,
            Baseline.Run run,
            ScenarioOptions options,
            List<Axis> axes,
            Terminal terminal,
            Crew crew) {
        var suspects = Stream.concat(
                        Stream.of(options.sets()), options.sets().stream().map(List::of))
                .filter(sets -> !sets.isEmpty())
                .distinct();
        var cause = suspects.filter(
                        sets -> givesTheBaseline(baseline, run, options, without(options.sets(), sets), crew))
                .findFirst();
        var words = new ArrayList<>(List.of(SeedErrors.launcher(terminal.caller()), "diff"));
        if (cause.isEmpty()) {
            words.add(revisionOf(baseline.file(), options, terminal));
        }
        words.add(SeedErrors.argument(options.file()));
        for (String set : options.sets()) {
            words.addAll(List.of(cause.isEmpty() || cause.get().contains(set) ? "--set" : "--both", set));
        }
        if (options.ticks() != null) {
            words.addAll(List.of("--ticks", options.ticks().toString()));
        }
        return new DiffHint(words, cause.isEmpty() ? "--set" : "--both", axes);
    }

    private static List<String> without(List<String> all, List<String> some) {
        return all.stream().filter(set -> !some.contains(set)).toList();
    }

    private static boolean givesTheBaseline(
            Baseline baseline, Baseline.Run run, ScenarioOptions options, List<String> sets, Crew crew) {
        var values = new ArrayList<Axis>();
        run.vary().forEach((key, value) -> values.add(Axis.fixed(key, value)));
        try {
            var again = new Sweep(options.draftWith(sets), Seeds.of(run.seed()), values, List.of());
            return again.results(IntStream.of(0), crew).allMatch(baseline::has);
        } catch (InputError _) {
            return false;
        }
    }

    private static String revisionOf(Path baseline, ScenarioOptions options, Terminal terminal) {
        try {
            String commit = Git.beside(baseline, terminal).commitOf(String.valueOf(baseline.getFileName()));
            Git git = Git.beside(options.file(), terminal);
            return Stream.of(commit, "HEAD")
                    .filter(Objects::nonNull)
                    .filter(revision -> git.commit(revision) != null)
                    .findFirst()
                    .orElse("OLD");
        } catch (InputError _) {
            return "OLD";
        }
    }

    @Override
    public String commandFor(Baseline.Run run) {
        var all = new ArrayList<>(words);
        all.addAll(List.of("--seeds", Long.toString(run.seed())));
        run.vary().forEach((key, value) -> {
            boolean added = axes.stream().anyMatch(axis -> axis.typed().equals("+" + key));
            all.addAll(List.of(shared, (added ? "+" : "") + key + "=" + Axis.spell(value)));
        });
        return ShellWords.join(all);
    }
}
