package dev.tickpool.runner;

import dev.tickpool.engine.spec.WorldLimits;
import dev.tickpool.scenario.Scenario;
import dev.tickpool.text.Node;
import dev.tickpool.world.RunOptions;
import dev.tickpool.world.Simulation;
import dev.tickpool.world.Summary;
import dev.tickpool.world.journal.Edit;
import dev.tickpool.world.journal.Playback;
import dev.tickpool.world.journal.StepWatch;
import java.time.Duration;
import java.util.function.BooleanSupplier;
import org.jspecify.annotations.Nullable;

/** A request that changes the runner's world. Its summary has the lines logged since the command began. */
public sealed interface Command<R> extends Request<R> {
    /** Builds the world, and so comes first. */
    record Open(Scenario scenario, WorldLimits limits) implements Command<Summary> {
        @Override
        public Summary runIn(Workspace workspace) {
            workspace.keep(scenario, workspace.open(scenario.world(), RunOptions.within(limits)));
            return workspace.summary();
        }
    }

    record Apply<R>(Edit<R> edit) implements Command<Applied<R>> {
        @Override
        public Applied<R> runIn(Workspace workspace) {
            workspace.markLog();
            R result = workspace.session().apply(edit);
            return new Applied<>(result, workspace.summary());
        }
    }

    record Applied<R>(R result, Summary summary) {}

    /**
     * Begins a step, and runs its first slice.
     *
     * @param input null leaves the input as it is
     */
    record Step(@Nullable Node input, Advance first) implements Command<Advanced> {
        @Override
        public Advanced runIn(Workspace workspace) {
            first.watch().check(workspace.session());
            workspace.markLog();
            workspace.session().setInput(input);
            return first.runIn(workspace);
        }
    }

    /** Runs ticks until that one, until the world stops, until {@code until} holds, or until the slice of time is used up. */
    record Advance(long toTick, StepWatch watch, Duration slice) implements Command<Advanced> {
        @Override
        public Advanced runIn(Workspace workspace) {
            Simulation world = workspace.world();
            boolean reached =
                    workspace.session().advanceUntil(toTick, watch, workspace.logMark(), during(slice, workspace));
            return reached || world.tick() >= toTick || world.stopped() != null
                    ? new Advanced(world.tick(), workspace.summary(), watch.report(world, workspace.logMark()))
                    : new Advanced(world.tick(), null, null);
        }
    }

    /** The summary and the report are null if there are more ticks to run. */
    record Advanced(long tick, @Nullable Summary summary, StepWatch.@Nullable Report report) {}

    /** Plays a part of a journal until it is done, or until the slice of time is used up. */
    record Replay(Playback.Part part, Duration slice) implements Command<Playback.Progress> {
        @Override
        public Playback.Progress runIn(Workspace workspace) {
            return new Playback(workspace.session(), part).run(during(slice, workspace));
        }
    }

    /** Replaces what one tick or command may take, as the end of a replay does. */
    record SetBudget(Duration cpu, long allocationBytes) implements Command<Summary> {
        @Override
        public Summary runIn(Workspace workspace) {
            workspace.world().setBudget(cpu, allocationBytes);
            return workspace.summary();
        }
    }

    private static BooleanSupplier during(Duration slice, Workspace workspace) {
        long end = System.nanoTime() + slice.toNanos();
        return () -> workspace.wanted() && System.nanoTime() - end < 0;
    }
}
