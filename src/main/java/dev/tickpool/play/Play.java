package dev.tickpool.play;

import dev.tickpool.engine.World;
import dev.tickpool.engine.error.Refusal;
import dev.tickpool.engine.error.ScriptError;
import dev.tickpool.engine.record.Observer;
import dev.tickpool.engine.report.PoolReport;
import dev.tickpool.script.Scripts;
import dev.tickpool.world.RunOptions;
import dev.tickpool.world.Simulation;
import dev.tickpool.world.Summary;
import java.util.List;
import java.util.concurrent.CancellationException;
import java.util.function.BiFunction;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/**
 * A run that is being played. Give it its observers, then step it, then read it:
 *
 * <pre>{@code
 * try (Play play = opener.open(run)) {
 *     var demand = play.watch(DemandWatch::new);
 *     Summary summary = play.toEnd().summary();
 * }
 * }</pre>
 *
 * <p>A fault in the user's scenario ends the play, and is kept as its {@link #failure}. Stepping throws only a {@link
 * CancellationException}, once nobody waits for the result.
 */
public final class Play implements AutoCloseable {
    private final Run run;
    private final Simulation world;
    private final WorldOpener opener;
    private boolean started;
    private @Nullable RuntimeException failure;

    Play(Run run, Simulation world, WorldOpener opener) {
        this.run = run;
        this.world = world;
        this.opener = opener;
    }

    public Run run() {
        return run;
    }

    /** Call it before the first step. */
    public <O extends Observer> O watch(BiFunction<World, Scripts, O> factory) {
        return world.observe(factory);
    }

    /** Plays one tick. The first is tick 0, in which the scripts load and the scenario's actors are spawned. */
    public void next() {
        to(started ? tick() + 1 : 0);
    }

    public Play toEnd() {
        return to(run.ticks());
    }

    /** Plays until that tick has ended, or until the play is over. */
    public Play to(long tick) {
        try {
            if (!started) {
                started = true;
                world.start();
            }
            if (!isOver()) {
                world.step(Math.min(tick, run.ticks()) - tick(), opener::isWanted);
            }
        } catch (ScriptError error) {
            failure = error.withLog(world.logSince(0));
        } catch (Refusal refusal) {
            failure = refusal;
        }
        if (!opener.isWanted()) {
            throw new CancellationException();
        }
        return this;
    }

    public long tick() {
        return world.tick();
    }

    public boolean isOver() {
        return failure != null || (started && (tick() >= run.ticks() || world.stopped() != null));
    }

    /** A {@link ScriptError}, or a {@link Refusal} if the scenario contradicts itself; null if all is well. */
    public @Nullable RuntimeException failure() {
        return failure;
    }

    public void requireNoFailure() {
        if (failure != null) {
            throw failure;
        }
    }

    /** For reading. It throws the play's failure, if there is one. */
    public Simulation world() {
        requireNoFailure();
        return world;
    }

    /** As {@link #world}. */
    public Summary summary() {
        return Summary.of(world(), run.expect(), 0);
    }

    /** Unlike the rest of the world, the pools' counters can still be read after a failure. */
    public List<PoolReport> pools() {
        return world.pools();
    }

    /** Opens the same run once more, with these changes to the options of a plain run. */
    public Play again(UnaryOperator<RunOptions> changes) {
        return opener.open(run, changes);
    }

    @Override
    public void close() {
        world.close();
    }
}
