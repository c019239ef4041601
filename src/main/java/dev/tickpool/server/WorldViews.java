package dev.tickpool.server;

import dev.tickpool.runner.Query;
import dev.tickpool.runner.Runner;
import dev.tickpool.world.journal.WorldSource;
import dev.tickpool.world.view.Frame;
import dev.tickpool.world.view.Timeline;
import java.util.concurrent.Semaphore;
import java.util.function.BooleanSupplier;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Looks at a world, now or in the past, without waiting for a long step to end. Any thread may call it. */
public final class WorldViews {
    private final WorldStore store;
    private final RunningCopy copy;
    private final Mailbox mailbox;
    private final ChangeCounter changes;
    private final PastFrames past;
    private final PastFrames lives;
    private final SourceCache sourceCache = new SourceCache();
    private final int mostStreams;
    private final Semaphore streams;

    WorldViews(WorldStore store, RunningCopy copy, Mailbox mailbox, ChangeCounter changes, ServerResources server) {
        this.store = store;
        this.copy = copy;
        this.mailbox = mailbox;
        this.changes = changes;
        past = new PastFrames(server);
        lives = new PastFrames(server);
        mostStreams = server.limits().streams();
        streams = new Semaphore(mostStreams);
    }

    public <R> R read(Query<R> query) {
        return lookBetweenSlices(runner -> runner.call(query));
    }

    public WorldSource source() {
        WorldSource source = sourceCache.read(store, changes.revision());
        restartIdleTime();
        return source;
    }

    /** Changes whenever {@link #latest} would. It asks no runner. */
    public String version() {
        return changes.revision() + "." + changes.count();
    }

    public FrameAnswer latest(Frame.Parts parts, boolean timing) {
        return lookBetweenSlices(runner -> new FrameAnswer(
                runner.call(new Query.Look(parts)),
                changes.revision(),
                timing ? runner.call(new Query.Timings()) : null));
    }

    /** The world at the end of that tick, with the commands given at it: what a fork there would be. */
    public FrameAnswer at(long tick, Frame.Parts parts, BooleanSupplier wanted) {
        boolean unchecked = copy.state().equals(new WorldState.Stored(false));
        if (unchecked || (copy.state() instanceof WorldState.Running(JournalWriter writer) && tick >= writer.tick())) {
            FrameAnswer latest = latest(parts, false);
            if (latest.frame().tick() == tick) {
                return latest;
            }
        }
        copy.state().checkReplayable();
        String revision = changes.revision();
        try {
            return new FrameAnswer(past.frame(store, revision, tick, parts, () -> copy.check(wanted)), revision, null);
        } finally {
            restartIdleTime();
        }
    }

    public Timeline timeline(long actor, BooleanSupplier wanted) {
        copy.state().checkReplayable();
        try {
            return lives.timeline(store, changes.revision(), actor, () -> copy.check(wanted));
        } finally {
            restartIdleTime();
        }
    }

    /** For what has filled a cache off the world's thread: the mailbox calls {@link #leaveMemory} once it is idle again. */
    private void restartIdleTime() {
        var _ = mailbox.post(() -> true);
    }

    /**
     * Opens a view of the changes to come. It must be closed.
     *
     * @param afterEvent the last event that the reader has; null for only new ones
     */
    public Subscription subscribe(@Nullable Long afterEvent, boolean timing) {
        if (!streams.tryAcquire()) {
            throw new Busy("streams", mostStreams, "too many streams are open on this world");
        }
        return new Subscription(
                this, changes, afterEvent == null ? Long.MAX_VALUE : afterEvent, timing, streams::release);
    }

    /** Looks on the world's thread, between two slices if a step is under way. It may look again, if a runner dies. */
    <T> T lookBetweenSlices(Function<Runner, T> look) {
        return Mailbox.await(mailbox.post(() -> copy.run(look), look));
    }

    void endStreams() {
        changes.end();
    }

    void leaveMemory() {
        past.leaveMemory();
        lives.leaveMemory();
        sourceCache.clear();
    }
}
