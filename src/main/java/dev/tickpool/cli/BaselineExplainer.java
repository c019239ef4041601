package dev.tickpool.cli;

import dev.tickpool.job.ParallelRuns;
import dev.tickpool.play.Rerun;
import dev.tickpool.text.Documents;
import dev.tickpool.text.InputError;
import dev.tickpool.text.ShellWords;
import dev.tickpool.tool.kit.ScenarioInput;
import dev.tickpool.tool.sweep.Baseline;
import dev.tickpool.tool.sweep.Sweep;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.Stream;

/**
 * Finds the {@code diff} command that shows why a run differs from the baseline. Rows do not say what made them, so this
 * plays that run again in each way that might have, until one gives the baseline's row.
 */
record BaselineExplainer(
        Sweep sweep, Baseline baseline, ScenarioOptions scenario, Terminal terminal, ParallelRuns runs) {
    /** For merged rows, which do not say which scenario they are of. */
    static Baseline.Explanation ofUnknownFiles(Terminal terminal) {
        Function<Baseline.RunKey, List<String>> varied = run -> run.vary().entrySet().stream()
                .map(entry -> entry.getKey() + "=" + Documents.spell(entry.getValue()))
                .toList();
        return new Baseline.Explanation(
                commands(List.of(terminal.caller().launcher(), "diff", "OLD", "NEW"), "--set", varied), null);
    }

    Baseline.Explanation explain(Baseline.RunKey run) {
        Rerun rerun = scenario.input().rerun();
        var all = new ArrayList<>(rerun.sets());
        Stream.ofNullable(rerun.ticks()).forEach(ticks -> all.add("ticks=" + ticks));
        var suspects = Stream.<List<String>>concat(
                Stream.of(rerun.sets()), all.stream().map(List::of));
        Optional<List<String>> cause = Stream.concat(suspects, Stream.of(all))
                .filter(sets -> !sets.isEmpty())
                .distinct()
                .filter(sets -> givesTheBaseline(
                        run,
                        () -> scenario.saved()
                                .with(all.stream()
                                        .filter(set -> !sets.contains(set))
                                        .toList())))
                .findFirst();
        String revision = cause.isPresent() ? null : revision();
        var words = new ArrayList<>(List.of(rerun.launcher(), "diff"));
        Stream.ofNullable(revision).forEach(words::add);
        words.add(rerun.file());
        for (String set : all) {
            boolean isCause = cause.isPresent() && cause.get().contains(set);
            if (!isCause && !rerun.sets().contains(set)) {
                words.addAll(List.of("--ticks", String.valueOf(rerun.ticks())));
            } else {
                words.addAll(List.of(isCause || cause.isEmpty() ? "--set" : "--both", set));
            }
        }
        boolean isSure = revision == null
                || revision.equals("OLD")
                || givesTheBaseline(
                        run,
                        () -> Revision.load(revision, scenario.file(), terminal).with(all));
        return new Baseline.Explanation(
                commands(words, revision == null ? "--both" : "--set", each -> sweep.assignments(each.vary())),
                isSure
                        ? null
                        : "The revision " + revision
                                + " does not give the baseline's row either, so the command below may show another change, or none."
                                + " The baseline was written from other files, with other values of --set or --ticks, or by a release with other rules.");
    }

    /** @param shared the option by which both sides get a varied value */
    private static Function<Baseline.RunKey, String> commands(
            List<String> start, String shared, Function<Baseline.RunKey, List<String>> varied) {
        return run -> {
            var words = new ArrayList<>(start);
            words.addAll(List.of("--seeds", Long.toString(run.seed())));
            varied.apply(run).forEach(assignment -> words.addAll(List.of(shared, assignment)));
            return ShellWords.join(words);
        };
    }

    private boolean givesTheBaseline(Baseline.RunKey run, Supplier<ScenarioInput> candidate) {
        try {
            return baseline.has(runs.run(sweep.only(run, candidate.get()), 0));
        } catch (InputError _) {
            return false;
        }
    }

    /** The commit that last changed the baseline, or else {@code HEAD}, or else a word for the user to replace. */
    private String revision() {
        try {
            String commit = Git.beside(baseline.file(), terminal)
                    .commitOf(String.valueOf(baseline.file().getFileName()));
            Git git = Git.beside(scenario.file(), terminal);
            return Stream.of(commit, "HEAD")
                    .filter(Objects::nonNull)
                    .filter(revision -> git.commit(revision) != null)
                    .findFirst()
                    .orElse("OLD");
        } catch (InputError _) {
            return "OLD";
        }
    }
}
