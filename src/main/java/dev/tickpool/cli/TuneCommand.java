package dev.tickpool.cli;

import dev.tickpool.job.tune.Range;
import dev.tickpool.job.tune.Target;
import dev.tickpool.job.tune.Trial;
import dev.tickpool.job.tune.Tune;
import dev.tickpool.job.tune.TuneReport;
import dev.tickpool.scenario.Draft;
import dev.tickpool.text.InputError;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** {@code tickpool tune}. */
@Command(name = "tune", description = "Searches for the value of a key at which the fight meets a target.")
final class TuneCommand implements Callable<Integer> {
    @Mixin
    private ScenarioOptions options;

    @Option(
            names = "--vary",
            required = true,
            paramLabel = "KEY=LOW..HIGH",
            description = "The key and its range, as in types.Boss.fields.hp=100..400 or params.luck=0..1:0.05.")
    private List<String> vary = new ArrayList<>();

    @Option(
            names = "--target",
            required = true,
            paramLabel = "PATH=NUMBER",
            description = "The share of runs that meet expect, as in met=0.6, or a mean, as in time=30,"
                    + " metrics.kills=12 or pools.shots.refused=5.")
    private List<String> targets = new ArrayList<>();

    @Option(
            names = "--precision",
            paramLabel = "AMOUNT",
            description = "How closely the result is confirmed, as in 0.02 or 2%%. For a share, 0.05 by default.")
    private @Nullable String precision;

    @Option(names = "--seed", paramLabel = "S", description = "Decides the runs' seeds, in place of the scenario's.")
    private @Nullable Long seed;

    @Option(names = "--json", description = "Prints the report as JSON.")
    private boolean json;

    @Mixin
    private JobOptions jobs;

    @Mixin
    private Terminal terminal;

    @Mixin
    private ReportOption html;

    @Override
    public Integer call() {
        if (vary.size() > 1 || targets.size() > 1) {
            throw new InputError("tune takes one --vary and one --target; fix any other key with --set");
        }
        Draft draft = seed == null ? options.draft() : options.draft().set("seed", seed);
        var range = Range.parse(vary.getFirst(), draft);
        var tune = new Tune(draft, range, Target.parse(targets.getFirst(), precision));
        html.check(options);
        TuneReport report = jobs.onCrew(terminal, crew -> tune.solve(crew, this::withProgress));
        var view = new TuneView(report);
        if (json) {
            terminal.json(report);
        } else if (report.status() != TuneReport.Status.FAILED) {
            view.print(terminal.out());
        }
        html.write(options, view::addTo);
        return switch (report.status()) {
            case FOUND -> ExitStatus.FINE;
            case OUT_OF_REACH, LEAPS_OVER, NOT_MONOTONIC -> ExitStatus.FAILED;
            case FAILED -> Failures.say(terminal.err(), report.message());
        };
    }

    private List<Trial> withProgress(int runs, String where, Stream<Trial> trials) {
        try (var progress = new Progress(terminal, runs, "runs " + where)) {
            return progress.over(trials).toList();
        }
    }
}
