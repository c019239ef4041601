package dev.tickpool.server;

import java.time.Duration;
import java.util.UUID;
import java.util.concurrent.TimeUnit;

/** Counts a world's changes, so that streams and polling clients can tell whether it has changed, or wait until it does. */
final class ChangeCounter {
    private String revision = UUID.randomUUID().toString();
    private long count;
    private boolean ended;

    /**
     * Names the journal. A reset gives a new name, so under one name past ticks never change. It is unique across
     * worlds and processes.
     */
    synchronized String revision() {
        return revision;
    }

    synchronized long count() {
        return count;
    }

    synchronized boolean ended() {
        return ended;
    }

    synchronized void announce() {
        count++;
        notifyAll();
    }

    synchronized void announceNewJournal() {
        revision = UUID.randomUUID().toString();
        announce();
    }

    /** Ends every wait in {@link #awaitAfter}, now and from now on. */
    synchronized void end() {
        ended = true;
        notifyAll();
    }

    /** Gives false if nothing has changed in that time, or if nothing more will. */
    synchronized boolean awaitAfter(long seen, Duration patience) throws InterruptedException {
        long deadline = System.nanoTime() + patience.toNanos();
        while (count == seen && !ended && deadline - System.nanoTime() > 0) {
            TimeUnit.NANOSECONDS.timedWait(this, deadline - System.nanoTime());
        }
        return count != seen && !ended;
    }
}
