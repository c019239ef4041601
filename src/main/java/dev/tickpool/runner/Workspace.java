package dev.tickpool.runner;

import dev.tickpool.engine.error.ScriptError;
import dev.tickpool.engine.spec.WorldSpec;
import dev.tickpool.scenario.Scenario;
import dev.tickpool.world.Assembler;
import dev.tickpool.world.RunOptions;
import dev.tickpool.world.Simulation;
import dev.tickpool.world.Summary;
import dev.tickpool.world.journal.Session;
import java.util.Objects;
import java.util.concurrent.CancellationException;
import java.util.function.Function;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** What one seat's requests work on, inside the runner. */
public final class Workspace {
    private final Supplier<Assembler> assembler;
    private @Nullable Session session;
    private long logMark;
    private volatile boolean wanted = true;
    private volatile @Nullable Long seed;
    private volatile @Nullable Simulation latest;

    Workspace(Supplier<Assembler> assembler) {
        this.assembler = assembler;
    }

    /** Builds a world that a client may look at, and starts it. The caller must close it. */
    Simulation open(WorldSpec spec, RunOptions options) {
        return build(spec, with -> with.assembleToWatch(spec, options));
    }

    /** Builds a world that keeps no drawings. The caller starts it, and must close it. */
    public Simulation prepare(WorldSpec spec, RunOptions options) {
        return build(spec, with -> with.prepare(spec, options));
    }

    private Simulation build(WorldSpec spec, Function<Assembler, Simulation> building) {
        checkWanted();
        seed = spec.seed();
        latest = null;
        Simulation world = building.apply(assembler.get());
        latest = world;
        return world;
    }

    /** Whether anyone still waits for the answer. Long work asks between ticks. */
    public boolean wanted() {
        return wanted;
    }

    public void checkWanted() {
        if (!wanted) {
            throw new CancellationException();
        }
    }

    /** Makes this the world that commands and queries act on. */
    void keep(Scenario scenario, Simulation world) {
        free();
        session = new Session(scenario, world);
        logMark = 0;
    }

    Session session() {
        return Objects.requireNonNull(session, "no world is open");
    }

    Simulation world() {
        return session().simulation();
    }

    /** Starts a command's share of the log. */
    void markLog() {
        logMark = world().logCount();
    }

    /** How many lines had been logged when the latest command began. */
    long logMark() {
        return logMark;
    }

    Summary summary() {
        return session().summary(logMark);
    }

    <R> R run(Request<R> request) {
        try {
            checkWanted();
            return request.runIn(this);
        } catch (ScriptError error) {
            throw session == null ? error : error.withLog(world().logSince(logMark));
        }
    }

    /** Any thread may ask, and may see a tick that is a little behind. */
    Position position() {
        Simulation world = latest;
        return new Position(seed, world == null ? 0 : world.tick());
    }

    void cancel() {
        wanted = false;
    }

    void free() {
        if (session != null) {
            session.simulation().close();
            session = null;
        }
    }
}
