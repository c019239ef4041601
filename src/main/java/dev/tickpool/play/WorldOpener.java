package dev.tickpool.play;

import dev.tickpool.engine.spec.WorldLimits;
import dev.tickpool.runner.Workspace;
import dev.tickpool.world.RunOptions;
import java.util.function.UnaryOperator;

/** Opens the worlds of one piece of work. It belongs to that work's thread in a runner. */
public final class WorldOpener {
    private final Workspace workspace;
    private final WorldLimits limits;

    public WorldOpener(Workspace workspace, WorldLimits limits) {
        this.workspace = workspace;
        this.limits = limits;
    }

    /** Nothing is played yet. The caller must close it. */
    public Play open(Run run) {
        return open(run, UnaryOperator.identity());
    }

    /** The same, with changes to the options of a plain run, such as {@code RunOptions::withTaps}. */
    public Play open(Run run, UnaryOperator<RunOptions> changes) {
        return new Play(run, workspace.prepare(run.spec(), changes.apply(RunOptions.within(limits))), this);
    }

    /** Whether anyone still waits for the work. */
    boolean isWanted() {
        return workspace.wanted();
    }
}
