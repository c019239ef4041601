package dev.tickpool.world.live;

import java.time.Duration;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;

/** One reader's place in a world's changes. Nothing is made or kept for it until it asks. */
public final class Watch implements AutoCloseable {
    private final Audience audience;
    final boolean timing;

    // Guarded by the audience.
    long afterEvent;
    boolean behind = true;

    @Nullable
    CompletableFuture<Update> asked;

    Watch(Audience audience, long afterEvent, boolean timing) {
        this.audience = audience;
        this.afterEvent = afterEvent;
        this.timing = timing;
    }

    /** The world as soon as it differs from the last update, or word that it has been quiet for that long. */
    public CompletableFuture<Update> next(Duration patience) {
        return audience.ask(this).completeOnTimeout(new Update.Quiet(), patience.toMillis(), TimeUnit.MILLISECONDS);
    }

    @Override
    public void close() {
        audience.leave(this);
    }
}
