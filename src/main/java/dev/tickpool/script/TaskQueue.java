package dev.tickpool.script;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashSet;
import java.util.Set;
import java.util.concurrent.locks.LockSupport;
import org.jspecify.annotations.Nullable;

/**
 * Hands tasks to threads in the order given, and wakes as few as it can: a wake-up, with the cold caches that follow it,
 * costs more than a one-tick step.
 *
 * <ul>
 *   <li>A brief task waits for a thread that is on another brief one. Meanwhile one sleeper is the lookout, and joins in
 *       if no task is taken for a while.
 *   <li>While tasks come sooner than a thread would wake, one thread spins for the next.
 *   <li>Otherwise the thread that fell asleep last is woken.
 * </ul>
 */
final class TaskQueue<T> {
    private static final long PATIENCE_NANOS = 2_000_000;
    private static final long SPIN_NANOS = 100_000;

    private record Waiting<T>(T task, boolean brief) {}

    private final int lanes;
    private final Deque<Waiting<T>> waiting = new ArrayDeque<>();
    private final Deque<Thread> asleep = new ArrayDeque<>();
    /** The threads that should be back for another task in a moment. */
    private final Set<Thread> dueBack = new HashSet<>();

    private @Nullable Thread lookout;
    private volatile @Nullable Thread spinner;
    private long lastTakenAt;
    private long ranDryAt;
    private long takenSinceDry;
    private boolean spinningPays;
    private boolean closed;

    /** @param lanes how many threads are woken for brief tasks without delay */
    TaskQueue(int lanes) {
        this.lanes = lanes;
    }

    /** False if the queue is closed. */
    boolean offer(T task, boolean brief) {
        Thread woken = null;
        synchronized (this) {
            if (closed) {
                return false;
            }
            long now = System.nanoTime();
            waiting.add(new Waiting<>(task, brief));
            spinningPays = now - ranDryAt < SPIN_NANOS;
            if (spinner != null) {
                spinner = null;
            } else {
                woken = brief && dueBack.size() >= lanes ? postLookout() : rouse();
            }
        }
        LockSupport.unpark(woken);
        return true;
    }

    /** Waits for a task, and ignores and clears an interrupt. Null once the queue is closed and empty. */
    @Nullable
    T take() {
        Thread self = Thread.currentThread();
        spinIfItPays(self);
        while (true) {
            Thread.interrupted();
            long nanos;
            synchronized (this) {
                nanos = timeToSleep(self);
                if (nanos <= 0) {
                    return next(self);
                }
            }
            LockSupport.parkNanos(this, nanos);
        }
    }

    synchronized boolean isEmpty() {
        return waiting.isEmpty();
    }

    /** How many tasks have been taken since a thread last came for one and found none. */
    synchronized long takenInARow() {
        return takenSinceDry;
    }

    synchronized void close() {
        closed = true;
        asleep.forEach(LockSupport::unpark);
        LockSupport.unpark(lookout);
    }

    private void spinIfItPays(Thread self) {
        long start;
        synchronized (this) {
            if (!waiting.isEmpty()) {
                return;
            }
            start = System.nanoTime();
            ranDryAt = start;
            takenSinceDry = 0;
            if (!spinningPays || spinner != null) {
                return;
            }
            spinner = self;
        }
        while (spinner == self && System.nanoTime() - start < SPIN_NANOS) {
            Thread.onSpinWait();
        }
    }

    private long timeToSleep(Thread self) {
        if (spinner == self) {
            spinner = null;
        }
        if (closed) {
            return 0;
        }
        if (lookout == self) {
            return timeToLookOut(self);
        }
        if (asleep.contains(self)) {
            return Long.MAX_VALUE;
        }
        dueBack.remove(self);
        Waiting<T> first = waiting.peek();
        if (first != null && !(first.brief && dueBack.size() >= lanes)) {
            return 0;
        }
        if (first != null && lookout == null) {
            lookout = self;
            return PATIENCE_NANOS;
        }
        asleep.addFirst(self);
        return Long.MAX_VALUE;
    }

    private long timeToLookOut(Thread self) {
        if (waiting.isEmpty()) {
            lookout = null;
            asleep.addLast(self);
            return Long.MAX_VALUE;
        }
        long patience = lastTakenAt + PATIENCE_NANOS - System.nanoTime();
        if (patience <= 0) {
            lookout = null;
            dueBack.clear();
        }
        return patience;
    }

    private @Nullable T next(Thread self) {
        Waiting<T> first = waiting.poll();
        takenSinceDry++;
        lastTakenAt = System.nanoTime();
        if (first != null && first.brief) {
            dueBack.add(self);
        }
        if (!waiting.isEmpty()) {
            LockSupport.unpark(postLookout());
        }
        return first == null ? null : first.task;
    }

    /** Gives the thread that is to be unparked, if any. */
    private @Nullable Thread rouse() {
        Thread sleeper = asleep.pollFirst();
        if (sleeper == null) {
            sleeper = lookout;
            lookout = null;
        }
        if (sleeper != null) {
            dueBack.add(sleeper);
            lastTakenAt = System.nanoTime();
        }
        return sleeper;
    }

    /** Gives the thread that is to be unparked, if any. */
    private @Nullable Thread postLookout() {
        if (lookout != null) {
            return null;
        }
        lookout = asleep.pollLast();
        return lookout;
    }
}
