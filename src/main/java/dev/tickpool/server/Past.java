package dev.tickpool.server;

import dev.tickpool.engine.error.Refusal;
import dev.tickpool.runner.Query;
import dev.tickpool.runner.Runner;
import dev.tickpool.runner.Seat;
import dev.tickpool.world.journal.Entry;
import dev.tickpool.world.journal.Fork;
import dev.tickpool.world.journal.Journal;
import dev.tickpool.world.view.Frame;
import java.util.List;
import java.util.Map;
import java.util.concurrent.locks.Lock;
import java.util.concurrent.locks.ReentrantLock;

/**
 * A world's past ticks, from a second copy that replays its journal on the caller's thread. The copy can only go forward, and
 * starts again for an earlier tick. So the pictures that it passes are kept, and dragging a slider back replays nothing.
 */
final class Past {
    private final ServerResources server;
    private final Lock inUse = new ReentrantLock();
    private final Seat copy;
    private Replay replay;
    private String copyRevision = "";

    private long copyTick;

    Past(ServerResources server) {
        this.server = server;
        replay = new Replay(server, Replay.Kind.LOAD);
        copy = server.runners().seat(_ -> replay = new Replay(server, Replay.Kind.LOAD));
    }

    Frame frame(WorldStore store, String revision, long tick, Frame.Parts parts, Runnable checkWanted) {
        Frame kept = parts.onlyPicture() ? server.frames().get(revision, tick) : null;
        if (kept != null) {
            return kept;
        }
        inUse.lock();
        try {
            checkWanted.run();
            Journal journal = store.read();
            List<Entry> entries = upTo(tick, journal);
            if (tick < copyTick || !revision.equals(copyRevision)) {
                copy.vacate();
            }
            copyRevision = revision;
            copyTick = tick;
            Frame frame = copy.run(runner -> look(runner, entries, parts, checkWanted));
            // More commands may yet be given at the last tick.
            if (parts.onlyPicture() && tick < journal.tick()) {
                server.frames().put(revision, frame);
            }
            return frame;
        } catch (RuntimeException failure) {
            copy.vacate();
            throw failure instanceof Replay.Diverged diverged
                    ? Refusal.conflict(diverged.reason(store.storedSummary()))
                    : failure;
        } finally {
            inUse.unlock();
        }
    }

    private Frame look(Runner runner, List<Entry> entries, Frame.Parts parts, Runnable checkWanted) {
        replay.play(runner, entries, parts.onlyPicture(), passed -> {
            passed.forEach(frame -> server.frames().put(copyRevision, frame));
            checkWanted.run();
        });
        return runner.call(new Query.Look(parts));
    }

    private static List<Entry> upTo(long tick, Journal journal) {
        if (tick > journal.tick()) {
            throw Refusal.notFound(
                    "there is no tick " + tick + " yet: the world is stored up to tick " + journal.tick());
        }
        return new Fork(tick, Map.of()).of(journal);
    }

    /** Frees the copy, unless it is in use. */
    void leaveMemory() {
        if (inUse.tryLock()) {
            try {
                copy.vacate();
                replay = new Replay(server, Replay.Kind.LOAD);
            } finally {
                inUse.unlock();
            }
        }
    }
}
