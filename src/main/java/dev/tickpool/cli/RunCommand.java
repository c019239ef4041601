package dev.tickpool.cli;

import com.fasterxml.jackson.annotation.JsonUnwrapped;
import dev.tickpool.job.Crew;
import dev.tickpool.job.Run;
import dev.tickpool.scenario.Draft;
import dev.tickpool.scenario.Expectation.Outcome;
import dev.tickpool.scenario.Scenario;
import dev.tickpool.text.Json;
import dev.tickpool.world.Summary;
import dev.tickpool.world.view.PoolHistory;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** {@code tickpool run}. */
@Command(name = "run", description = "Runs a scenario once, and reports on its pools.")
final class RunCommand implements Callable<Integer> {
    @Mixin
    private ScenarioOptions options;

    @Mixin
    private Terminal terminal;

    @Option(names = "--seed", paramLabel = "S", description = "The random seed, in place of the scenario's.")
    private @Nullable Long seed;

    @Option(names = "--json", description = "Prints the summary as JSON.")
    private boolean json;

    @Mixin
    private ReportOption html;

    @Mixin
    private TraceOption trace;

    @Mixin
    private DumpOption dump;

    @Mixin
    private DebugOptions debug;

    /** The JSON of a run with {@code --dump-at}. */
    record WithDumps(@JsonUnwrapped Summary.Named run, List<DumpOption.Dump> dumps) {}

    @Override
    public Integer call() {
        Draft draft = seed == null ? options.draft() : options.draft().set("seed", seed);
        Scenario scenario = draft.check();
        html.check(options);
        trace.check(options, terminal);
        if (json) {
            // Loads the JSON writer while the runner is still starting, rather than after the run.
            Thread.startVirtualThread(() -> Json.text(Map.of("", 0L)));
        }
        RunPage page;
        List<DumpOption.Dump> dumps;
        try (var crew = terminal.crew(1)) {
            dumps = dump.take(scenario, crew, terminal);
            if (!json) {
                dumps.forEach(each -> DumpOption.print(each, terminal.out()));
            }
            page = play(scenario, crew);
            trace.write(scenario, page.summary(), crew, terminal);
        }
        terminal.noticeIfInterpreted(terminal.runners());
        Summary summary = page.summary();
        for (Outcome outcome : summary.expectations()) {
            if (outcome.warning() != null) {
                terminal.warn(outcome.warning());
            }
        }
        String name = Objects.requireNonNullElse(
                scenario.name(), String.valueOf(options.file().getFileName()));
        if (json) {
            var named = new Summary.Named(name, summary);
            terminal.json(dump.wanted() ? new WithDumps(named, dumps) : named);
        } else {
            new RunReport(terminal.out(), summary).print(name, scenario.world().seed());
        }
        html.write(options, page::addTo);
        return summary.met() ? ExitStatus.FINE : ExitStatus.FAILED;
    }

    private RunPage play(Scenario scenario, Crew crew) {
        var making = new RunPage.Making(Run.of(scenario), html.wanted());
        if (!debug.wanted()) {
            return crew.run(making);
        }
        Summary summary = debug.run(scenario, options.file(), terminal);
        return new RunPage(
                summary,
                scenario.world().seed(),
                html.wanted() ? crew.run(making).history() : new PoolHistory());
    }
}
