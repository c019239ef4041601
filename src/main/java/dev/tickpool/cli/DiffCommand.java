package dev.tickpool.cli;

import dev.tickpool.job.Seeds;
import dev.tickpool.job.diff.Diff;
import dev.tickpool.job.diff.Leniency;
import dev.tickpool.scenario.Draft;
import dev.tickpool.text.DocumentLimits;
import dev.tickpool.text.InputError;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** {@code tickpool diff}. */
@Command(name = "diff", description = "Plays two scenarios side by side, and shows where they first differ.")
final class DiffCommand implements Callable<Integer> {
    @Parameters(index = "0", paramLabel = "OLD", description = "A scenario, or a git revision of NEW, such as HEAD~1.")
    private String old;

    @Parameters(
            index = "1",
            arity = "0..1",
            paramLabel = "NEW",
            description = "A scenario. Without it, OLD is compared with itself as --set changes it.")
    private @Nullable Path now;

    @Option(
            names = "--set",
            paramLabel = "KEY=VALUE",
            description =
                    "With one scenario, the change to compare. With two, overrides a key of both. May be repeated.")
    private List<String> sets = new ArrayList<>();

    @Option(names = "--both", paramLabel = "KEY=VALUE", description = "Overrides a key on both sides. May be repeated.")
    private List<String> both = new ArrayList<>();

    @Option(names = "--ticks", paramLabel = "N", description = "Ends both at this tick, in place of the scenarios'.")
    private @Nullable Long ticks;

    @Option(
            names = {"--seeds", "--seed"},
            paramLabel = "SEEDS",
            description = "As in 7 or 1..20. By default, the scenario's seed.")
    private @Nullable String seeds;

    @Option(
            names = "--tolerance",
            arity = "0..1",
            fallbackValue = "1e-9",
            paramLabel = "AMOUNT",
            description = "Passes over numbers that are no further apart than this; 1e-9 if no amount is given.")
    private double tolerance;

    @Option(
            names = "--ignore-type",
            split = ",",
            paramLabel = "TYPE",
            description = "Passes over a cosmetic type, and the ids that its spawns take. May be repeated.")
    private List<String> ignoredTypes = new ArrayList<>();

    @Option(names = "--json", description = "Prints the report as JSON.")
    private boolean json;

    @Mixin
    private JobOptions jobs;

    @Mixin
    private Terminal terminal;

    @Override
    public Integer call() {
        Path file = now == null ? Path.of(old) : now;
        if (now == null && sets.isEmpty()) {
            throw new InputError("there is nothing to compare " + old + " with: give OLD and NEW, as in"
                    + " 'diff HEAD scenario.yaml', or a change, as in 'diff scenario.yaml --set params.ways=5'");
        }
        Draft saved = load(file);
        var all = Stream.concat(both.stream(), sets.stream()).toList();
        Draft before = now == null ? overridden(saved, both) : overridden(loadOld(file), all);
        Draft after = overridden(saved, all);
        var diff = new Diff(
                before.check(),
                after.check(),
                seeds == null ? null : Seeds.parse(seeds),
                new Leniency(tolerance, ignoredTypes));
        var report = jobs.answer(diff, terminal);
        if (json) {
            terminal.json(report);
        } else {
            var run = SeedErrors.runCommand(terminal.caller(), file, all, ticks);
            new DiffText(terminal.out(), after, run, new ViewerHint(terminal.caller(), file, all)).print(report);
        }
        if (!report.errors().isEmpty()) {
            var first = report.errors().getFirst();
            terminal.out().flush();
            return Failures.say(
                    terminal.err(),
                    report.errors().size() + " of " + report.seeds() + " seeds could not be compared; seed "
                            + first.seed() + ": " + first.error());
        }
        return report.differences().isEmpty() ? ExitStatus.FINE : ExitStatus.FAILED;
    }

    private Draft load(Path file) {
        return Draft.load(terminal.caller().folder(), file, DocumentLimits.DEFAULT);
    }

    /** A file comes before a revision, but a branch may well be named as a folder is. */
    private Draft loadOld(Path newFile) {
        try {
            Path file = terminal.file(Path.of(old));
            if (Files.exists(file) && !Files.isDirectory(file)) {
                return load(Path.of(old));
            }
        } catch (InvalidPathException _) {
            // Windows has no file with a name such as HEAD^{/fix}.
        }
        return Revision.load(old, newFile, terminal);
    }

    private Draft overridden(Draft draft, List<String> assignments) {
        return ScenarioOptions.withoutBeans(ScenarioOptions.overridden(draft, assignments, ticks));
    }
}
