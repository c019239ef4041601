package dev.tickpool.engine.error;

import java.util.concurrent.atomic.AtomicLong;
import org.jspecify.annotations.Nullable;

/**
 * Stops a world for good. A script can catch what is thrown at it, so the fuse remembers, and the world fails all the
 * same. It is the one part of a world that other threads may touch.
 */
public final class Fuse {
    /** What a blown fuse throws. */
    public static final class Blown extends RuntimeException {
        private static final long serialVersionUID = 1L;

        private final boolean outOfBudget;
        private transient volatile ScriptError.Place place = ScriptError.Place.UNKNOWN;

        private Blown(String reason, boolean outOfBudget) {
            // Suppression is on, as for a Refusal.
            super(reason, null, true, false);
            this.outOfBudget = outOfBudget;
        }

        /** Says where it happened, unless that is known already. */
        public Blown at(ScriptError.Place where) {
            if (!located() && where.script() != null && (where.line() > 0 || place.script() == null)) {
                place = where;
            }
            return this;
        }

        public boolean located() {
            return place.line() > 0;
        }

        public ScriptError toError(long tick, ScriptError.@Nullable Culprit actor) {
            return new ScriptError(String.valueOf(getMessage()), place, tick, actor, outOfBudget);
        }
    }

    private final AtomicLong period = new AtomicLong();
    private volatile @Nullable Blown blown;

    /** For a mistake that the same run would make again. The first reason given is kept. */
    public Blown blow(String reason) {
        return blow(reason, false);
    }

    /** For time or memory that ran out. */
    public Blown exhaust(String reason) {
        return blow(reason, true);
    }

    public boolean hasBlown() {
        return blown != null;
    }

    public void check() {
        Blown reason = blown;
        if (reason != null) {
            throw reason;
        }
    }

    /** Starts a new period, with a new budget of time and memory. Only the world's own thread calls it. */
    public void renew() {
        check();
        period.setRelease(period.getPlain() + 1);
    }

    public long period() {
        return period.getAcquire();
    }

    private synchronized Blown blow(String reason, boolean outOfBudget) {
        Blown first = blown;
        if (first == null) {
            first = new Blown(reason, outOfBudget);
            blown = first;
        }
        return first;
    }
}
