package dev.tickpool.server;

import dev.tickpool.engine.error.Refusal;
import dev.tickpool.runner.Runaway;
import dev.tickpool.runner.Runner;
import dev.tickpool.runner.Seat;
import dev.tickpool.server.WorldState.AtFault;
import dev.tickpool.server.WorldState.ReadOnly;
import dev.tickpool.server.WorldState.Running;
import dev.tickpool.server.WorldState.Starting;
import dev.tickpool.server.WorldState.Stored;
import dev.tickpool.text.InputError;
import dev.tickpool.text.Json;
import dev.tickpool.world.Summary;
import dev.tickpool.world.journal.Journal;
import dev.tickpool.world.journal.Unavailable;
import java.util.function.BooleanSupplier;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * Keeps a world in its runner equal to its journal, and moves it from one {@link WorldState} to the next. Only the world's
 * own thread changes it, but any may read its state and interrupt it.
 */
final class RunningCopy {
    private final WorldStore store;
    private final ServerResources server;
    private final ChangeCounter changes;
    private final Seat seat;
    private volatile WorldState state = new Stored(false);
    private volatile @Nullable RuntimeException interruption;

    RunningCopy(WorldStore store, ServerResources server, ChangeCounter changes) {
        this.store = store;
        this.server = server;
        this.changes = changes;
        seat = server.runners().seat(this::restore);
    }

    WorldState state() {
        return state;
    }

    /** Replays the journal, unless a runner holds the world already. */
    JournalWriter load() {
        return run(_ -> writer());
    }

    /** The seat restores the world as need be. Work that fails half-way is rolled back, by dropping what it left. */
    <T> T run(Function<Runner, T> work) {
        checkInterruption();
        state.checkReplayable();
        try {
            return seat.run(work);
        } catch (Refusal | InputError nothingChanged) {
            throw nothingChanged;
        } catch (RuntimeException | Error failure) {
            // A world that is not running has failed in its replay, before the work began.
            boolean inReplay = !(state instanceof Running);
            unload(inReplay && failure instanceof Runaway cause ? new AtFault(cause) : state.unloaded());
            changes.announce();
            throw failure;
        }
    }

    /** The seat's way to bring an empty runner to the last answered command. */
    private void restore(Runner runner) {
        if (state instanceof Starting) {
            return;
        }
        state = new Stored(false);
        Journal journal = store.read();
        try {
            Replay.Result replayed =
                    new Replay(server, Replay.Kind.LOAD).whole(runner, journal, this::checkInterruption);
            var writer = new JournalWriter(store, server.limits(), replayed);
            if (journal.entries().getLast().hash() == null) {
                writer.settle();
            }
            state = new Running(writer);
        } catch (Replay.Diverged diverged) {
            state = new ReadOnly(diverged.reason(journal.summary()));
            state.checkReplayable();
        }
    }

    /** Stores a command that has just run, and gives its answer. */
    String commit(JournalWriter.Slot slot, Summary after) {
        JournalWriter writer = writer();
        server.meters().poolsChanged(writer.pools(), after.pools());
        write(() -> writer.record(slot, after), changes::announce);
        return writer.answer(after);
    }

    /** Stores the ticks that a failed step completed. The summary is behind them until the next replay. */
    void commitUnhashed(JournalWriter before, JournalWriter.Slot slot, long tick) {
        unload(new Stored(false));
        before.recordUnhashed(slot, tick);
    }

    /** Gives the world a new journal, and answers with its summary. If the entries fail, the world stays as it was. */
    String replaceJournal(Journal journal, Replay.Kind kind, BooleanSupplier wanted) {
        JournalWriter.checkRoom(server.limits(), journal.entries());
        WorldState before = state;
        unload(new Starting());
        Replay.Result replayed;
        try {
            replayed = seat.run(runner -> new Replay(server, kind).whole(runner, journal, () -> check(wanted)));
        } catch (Replay.Diverged imported) {
            // A journal that other rules wrote is kept as it is.
            unload(new ReadOnly(imported.reason(journal.summary())));
            store.adopt(journal);
            return summary();
        } catch (RuntimeException | Error failure) {
            unload(before.unloaded());
            throw failure;
        }
        var writer = new JournalWriter(store, server.limits(), replayed);
        write(
                () -> store.replace(new Journal(replayed.entries(), writer.storedSummary())),
                changes::announceNewJournal);
        state = new Running(writer);
        return writer.answer(replayed.summary());
    }

    /** A write that fails may have happened all the same, so only a replay can tell where it has left the world. */
    private void write(Runnable write, Runnable announce) {
        try {
            write.run();
        } catch (RuntimeException | Error failure) {
            unload(new Stored(false));
            throw failure;
        } finally {
            announce.run();
        }
    }

    /** A world that this process has not yet checked is replayed for it. */
    String summary() {
        try {
            if (state.equals(new Stored(false))) {
                load();
            }
        } catch (Refusal | Runaway _) {
            // The world has turned out to be read-only or at fault, which its summary says.
        }
        return state instanceof Running(JournalWriter writer) ? writer.summary() : Json.text(store.summary(state));
    }

    void unload(WorldState next) {
        seat.vacate();
        state = next;
    }

    /** Ends a running step at its tick's end, and fails waiting requests with this reason. Null lets the world work again. */
    void interrupt(@Nullable RuntimeException reason) {
        interruption = reason;
    }

    boolean interrupted() {
        return interruption != null;
    }

    void checkInterruption() {
        RuntimeException reason = interruption;
        if (reason != null) {
            throw reason;
        }
    }

    void check(BooleanSupplier wanted) {
        checkInterruption();
        if (!wanted.getAsBoolean()) {
            throw new Unavailable("the client has hung up");
        }
    }

    JournalWriter writer() {
        return ((Running) state).writer();
    }
}
