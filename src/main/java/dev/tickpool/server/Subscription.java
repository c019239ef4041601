package dev.tickpool.server;

import dev.tickpool.engine.report.Event;
import dev.tickpool.runner.Query;
import dev.tickpool.runner.Runner;
import dev.tickpool.world.view.Frame;
import dev.tickpool.world.view.Timing;
import java.time.Duration;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** One client's stream of a world's changes. A frame is made only when the client asks, so a slow client only skips frames. */
public final class Subscription implements AutoCloseable {
    /** What a reader is told. */
    public sealed interface Update {}

    /** The events since its last update, and the world as it is now. */
    public record Changed(List<Event> events, FrameAnswer answer) implements Update {}

    /** Nothing has happened for a while. */
    public record Quiet() implements Update {}

    /** No more will come. */
    public record Ended() implements Update {}

    private final WorldViews world;
    private final ChangeCounter changes;
    private final Runnable leave;
    private @Nullable Timing timed;
    private String revision;
    private long afterEvent;
    private long seen = -1;
    private volatile boolean closed;

    Subscription(WorldViews world, ChangeCounter changes, long afterEvent, boolean timing, Runnable leave) {
        this.world = world;
        this.changes = changes;
        this.afterEvent = afterEvent;
        this.leave = leave;
        timed = timing ? Timing.NONE : null;
        revision = changes.revision();
    }

    /** Waits until the world differs from the last update, but no longer than that. */
    public Update next(Duration patience) throws InterruptedException {
        if (changes.awaitAfter(seen, patience) && !closed) {
            return world.lookBetweenSlices(this::look);
        }
        return changes.ended() ? new Ended() : new Quiet();
    }

    private Changed look(Runner runner) {
        // A new journal's events count from 1 again.
        var news = runner.call(new Query.NewEvents(changes.revision().equals(revision) ? afterEvent : 0));
        Frame frame = runner.call(new Query.Look(Frame.Parts.PICTURE));
        Timing before = timed;
        Timing total = before == null ? null : runner.call(new Query.Timings());
        revision = changes.revision();
        seen = changes.count();
        afterEvent = news.count();
        timed = total;
        return new Changed(
                news.events(),
                new FrameAnswer(frame, revision, total == null || before == null ? null : total.since(before)));
    }

    @Override
    public void close() {
        closed = true;
        leave.run();
    }
}
