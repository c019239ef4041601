package dev.tickpool.cli;

import dev.tickpool.scenario.Draft;
import dev.tickpool.text.DocumentLimits;
import dev.tickpool.text.InputError;
import dev.tickpool.text.Node;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

/** A mixin for every command that reads a scenario. */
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

    private @Nullable Draft saved;
    private @Nullable Draft draft;

    Caller caller() {
        return Commands.callerOf(command);
    }

    Path file() {
        return file;
    }

    /** As they were typed. */
    List<String> sets() {
        return sets;
    }

    @Nullable
    Long ticks() {
        return ticks;
    }

    /** The file with the overrides applied, to be run in this process. */
    Draft draft() {
        return withoutBeans(draftForService());
    }

    static Draft withoutBeans(Draft draft) {
        for (Node type : draft.document().get("types").entries().values()) {
            refuseBean(type);
            type.get("components").items().forEach(ScenarioOptions::refuseBean);
        }
        return draft;
    }

    private static void refuseBean(Node owner) {
        if (owner.get("bean").present()) {
            throw owner.get("bean").error("a bean needs a Spring application, so the command line cannot run it");
        }
    }

    /** As {@link #draft}, but it may name beans. The file is read once. */
    Draft draftForService() {
        if (draft == null) {
            draft = draftWith(sets);
        }
        return draft;
    }

    /** With other overrides in place of those of {@code --set}. */
    Draft draftWith(List<String> assignments) {
        if (saved == null) {
            saved = Draft.load(caller().folder(), file, DocumentLimits.DEFAULT);
        }
        return overridden(saved, assignments, ticks);
    }

    /** Null until the file has been read. */
    @Nullable
    Draft loaded() {
        return draft;
    }

    static Draft overridden(Draft loaded, List<String> sets, @Nullable Long ticks) {
        Draft changed = loaded;
        for (String assignment : sets) {
            changed = changed.set(assignment);
        }
        if (ticks != null && ticks < 0) {
            throw new InputError("--ticks must not be negative, but is " + ticks);
        }
        return ticks == null ? changed : changed.set("ticks", ticks);
    }
}
