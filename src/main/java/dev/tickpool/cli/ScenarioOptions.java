package dev.tickpool.cli;

import dev.tickpool.play.Rerun;
import dev.tickpool.scenario.Draft;
import dev.tickpool.text.DocumentLimits;
import dev.tickpool.text.Node;
import dev.tickpool.tool.kit.ScenarioInput;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

/** A mixin for every command that reads one scenario. */
final class ScenarioOptions {
    @Parameters(index = "0", paramLabel = "FILE", description = "A scenario in YAML or JSON, or a BulletML .xml file.")
    private Path file;

    @Option(
            names = "--set",
            paramLabel = "KEY=VALUE",
            description =
                    "Overrides a key of the scenario, as in params.ways=5; +params.new=2 adds one. May be repeated.")
    private List<String> sets = new ArrayList<>();

    @Option(names = "--ticks", paramLabel = "N", description = "Ends at this tick, in place of the scenario's.")
    private @Nullable Long ticks;

    @Spec(Spec.Target.MIXEE)
    private CommandSpec command;

    private @Nullable ScenarioInput saved;
    private @Nullable ScenarioInput overridden;

    static ScenarioInput load(Path file, Caller caller) {
        return new ScenarioInput(
                Draft.load(caller.folder(), file, DocumentLimits.DEFAULT),
                Rerun.of(caller.launcher(), file.toString()));
    }

    /** The scenario's file, and then those that it names. */
    static List<Path> files(Path file, ScenarioInput scenario) {
        return Stream.concat(
                        Stream.of(file), scenario.checked().pathsRead().stream().map(file::resolveSibling))
                .toList();
    }

    static ScenarioInput withoutBeans(ScenarioInput scenario) {
        for (Node type : scenario.draft().document().get("types").entries().values()) {
            for (Node part : Stream.concat(Stream.of(type), type.get("components").items().stream())
                    .toList()) {
                if (part.get("bean").present()) {
                    throw part.get("bean")
                            .error("a bean needs a Spring application, so the command line cannot run it");
                }
            }
        }
        return scenario;
    }

    Path file() {
        return file;
    }

    List<Path> files() {
        return files(file, input());
    }

    /** The file as it is. It is read once. */
    ScenarioInput saved() {
        saved = saved == null ? load(file, Commands.callerOf(command)) : saved;
        return saved;
    }

    /** With the overrides applied, to be played by this command. */
    ScenarioInput input() {
        return withoutBeans(forService());
    }

    /** As {@link #input}, but it may name beans. */
    ScenarioInput forService() {
        overridden = overridden == null ? saved().with(sets).endingAt(ticks) : overridden;
        return overridden;
    }

    /** The overrides, unless they leave the scenario just as its file has it. */
    List<String> changes() {
        Object data = saved().draft().document().data();
        return Objects.equals(data, input().draft().document().data()) ? List.of() : input().overrides();
    }

    /** Null until the file has been read. */
    @Nullable
    ScenarioInput loaded() {
        return overridden;
    }
}
