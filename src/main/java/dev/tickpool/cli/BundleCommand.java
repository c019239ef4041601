package dev.tickpool.cli;

import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;

/** {@code tickpool bundle}. */
@Command(name = "bundle", description = "Prints a scenario and its scripts as one JSON body for POST /v1/worlds.")
final class BundleCommand implements Callable<Integer> {
    @Mixin
    private ScenarioOptions options;

    @Mixin
    private Terminal terminal;

    @Override
    public Integer call() {
        terminal.print(options.forService().checked().bundle());
        return ExitStatus.FINE;
    }
}
