package dev.tickpool.server;

import dev.tickpool.engine.error.Refusal;
import dev.tickpool.runner.Runner;
import java.time.Duration;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.TimeUnit;
import java.util.function.Function;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** A world's virtual thread, and the work that waits for it in order of arrival. An idle world has no thread. */
final class Mailbox {
    /** @param midStep does the same work with the runner of a step that is under way; null if it must wait */
    private record QueuedWork<T extends @Nullable Object>(
            Supplier<T> work, @Nullable Function<Runner, T> midStep, CompletableFuture<T> answer) {}

    private final BlockingQueue<QueuedWork<?>> queue = new LinkedBlockingQueue<>();
    private final String name;
    private final Runnable onIdle;
    private volatile Duration idleTime;
    private boolean attended;

    /** @param onIdle the thread's last work, once nothing has come for {@code idleTime} */
    Mailbox(String name, Duration idleTime, Runnable onIdle) {
        this.name = name;
        this.idleTime = idleTime;
        this.onIdle = onIdle;
    }

    <T extends @Nullable Object> CompletableFuture<T> post(Supplier<T> work) {
        return post(work, null);
    }

    synchronized <T extends @Nullable Object> CompletableFuture<T> post(
            Supplier<T> work, @Nullable Function<Runner, T> midStep) {
        var queued = new QueuedWork<>(work, midStep, new CompletableFuture<>());
        queue.add(queued);
        if (!attended) {
            attended = true;
            Thread.ofVirtual().name(name).start(this::attend);
        }
        return queued.answer();
    }

    /** Waits for an answer, and throws what the work threw. */
    static <T extends @Nullable Object> T await(CompletableFuture<T> answer) {
        try {
            return answer.join();
        } catch (CompletionException failed) {
            switch (failed.getCause()) {
                case RuntimeException cause -> throw cause;
                case Error cause -> throw cause;
                case null, default -> throw failed;
            }
        }
    }

    /** For a step, between two slices. If the runner fails, so does the step, and the queued work waits for its turn. */
    void answerMidStep(Runner runner) {
        for (QueuedWork<?> queued : queue.toArray(QueuedWork<?>[]::new)) {
            answerMidStep(queued, runner);
        }
    }

    private <T extends @Nullable Object> void answerMidStep(QueuedWork<T> queued, Runner runner) {
        if (queued.midStep() != null) {
            try {
                queued.answer().complete(queued.midStep().apply(runner));
            } catch (Refusal refusal) {
                queued.answer().completeExceptionally(refusal);
            }
            queue.remove(queued);
        }
    }

    /** For a world's last work: the thread then ends as soon as the mailbox is empty. */
    void stopLingering() {
        idleTime = Duration.ZERO;
    }

    private void attend() {
        do {
            for (QueuedWork<?> queued = next(); queued != null; queued = next()) {
                answer(queued);
            }
            onIdle.run();
        } while (!leave());
    }

    private @Nullable QueuedWork<?> next() {
        try {
            return queue.poll(idleTime.toNanos(), TimeUnit.NANOSECONDS);
        } catch (InterruptedException _) {
            return null;
        }
    }

    private static <T extends @Nullable Object> void answer(QueuedWork<T> queued) {
        try {
            queued.answer().complete(queued.work().get());
        } catch (RuntimeException | Error failure) {
            queued.answer().completeExceptionally(failure);
        }
    }

    private synchronized boolean leave() {
        attended = !queue.isEmpty();
        return !attended;
    }
}
