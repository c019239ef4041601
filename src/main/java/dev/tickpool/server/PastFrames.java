package dev.tickpool.server;

import dev.tickpool.engine.error.Refusal;
import dev.tickpool.runner.Query;
import dev.tickpool.runner.Runner;
import dev.tickpool.runner.Seat;
import dev.tickpool.world.journal.Entry;
import dev.tickpool.world.journal.Fork;
import dev.tickpool.world.view.Frame;
import dev.tickpool.world.view.Timeline;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.locks.Lock;
import java.util.concurrent.locks.ReentrantLock;
import java.util.function.Function;

/**
 * A world's past ticks, from a second copy that replays its journal on the caller's thread. The copy can only go forward, and
 * starts again for an earlier tick. So the pictures that it passes are kept, and dragging a slider back replays nothing.
 */
final class PastFrames {
    private final ServerResources server;
    private final Lock inUse = new ReentrantLock();
    private final Seat copy;
    private Replay replay;
    private String copyRevision = "";

    /** The entries up to the copy's tick, so that a later tick reads only those that follow. */
    private List<Entry> entries = new ArrayList<>();

    PastFrames(ServerResources server) {
        this.server = server;
        replay = new Replay(server, Replay.Kind.LOAD);
        copy = server.runners().seat(_ -> replay = new Replay(server, Replay.Kind.LOAD));
    }

    Frame frame(WorldStore store, String revision, long tick, Frame.Parts parts, Runnable checkWanted) {
        Frame kept = parts.onlyPicture() ? server.frames().get(revision, tick) : null;
        if (kept != null) {
            return kept;
        }
        long lastTick = store.lastTick();
        if (tick > lastTick) {
            throw Refusal.notFound("there is no tick " + tick + " yet: the world is stored up to tick " + lastTick);
        }
        Frame frame = replayed(store, revision, tick, checkWanted, runner -> look(runner, parts, checkWanted));
        // More commands may yet be given at the last tick.
        if (parts.onlyPicture() && tick < lastTick) {
            server.frames().put(revision, frame);
        }
        return frame;
    }

    /** Up to the last stored tick. The copy starts again for each other actor, so this is best asked of a copy of its own. */
    Timeline timeline(WorldStore store, String revision, long actor, Runnable checkWanted) {
        return replayed(store, revision + " following " + actor, store.lastTick(), checkWanted, runner -> {
            replay.follow(actor);
            replay.play(runner, entries, false, _ -> checkWanted.run());
            return runner.call(new Query.Life());
        });
    }

    /** @param playing takes the copy through {@link #entries}, and reads it */
    private <R> R replayed(
            WorldStore store, String revision, long tick, Runnable checkWanted, Function<Runner, R> playing) {
        inUse.lock();
        try {
            checkWanted.run();
            if (!revision.equals(copyRevision)
                    || (!entries.isEmpty() && tick < entries.getLast().tick())) {
                dropCopy();
            }
            copyRevision = revision;
            readUpTo(store, tick);
            return copy.run(playing);
        } catch (RuntimeException failure) {
            dropCopy();
            throw failure instanceof Replay.Diverged diverged
                    ? Refusal.conflict(diverged.reason(store.storedSummary()))
                    : failure;
        } finally {
            inUse.unlock();
        }
    }

    private Frame look(Runner runner, Frame.Parts parts, Runnable checkWanted) {
        replay.play(runner, entries, parts.onlyPicture(), passed -> {
            passed.forEach(frame -> server.frames().put(copyRevision, frame));
            checkWanted.run();
        });
        return runner.call(new Query.Look(parts));
    }

    private void readUpTo(WorldStore store, long tick) {
        // The last entry is read again: it may have been cut at the copy's tick, and the world may have extended it.
        if (!entries.isEmpty()) {
            entries.removeLast();
        }
        List<Entry> next = store.entries(entries.size(), tick);
        if (next.isEmpty() || next.getLast().tick() < tick) {
            throw Refusal.notFound("there is no tick " + tick + " any more: the world has just been started again");
        }
        Fork.addUpTo(tick, next, entries);
    }

    private void dropCopy() {
        copy.vacate();
        entries = new ArrayList<>();
    }

    /** Frees the copy, unless it is in use. */
    void leaveMemory() {
        if (inUse.tryLock()) {
            try {
                dropCopy();
                replay = new Replay(server, Replay.Kind.LOAD);
            } finally {
                inUse.unlock();
            }
        }
    }
}
