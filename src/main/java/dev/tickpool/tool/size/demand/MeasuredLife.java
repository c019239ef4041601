package dev.tickpool.tool.size.demand;

import org.jspecify.annotations.Nullable;

/** An active life. Whoever feeds a {@link DemandMeter} extends it with what they know of the actor. */
public abstract class MeasuredLife {
    /** What is known of how a life will go on after the play's end. */
    public enum Prospect {
        UNKNOWN,
        /** Its life span will return it. */
        DUE,
        /** It has left the world's bounds, and nothing has returned it. */
        ASTRAY
    }

    double born;
    SpawnSite site = SpawnSite.NONE;

    // Its neighbours in spawn order, among its owner's active lives.
    @Nullable
    MeasuredLife older;

    @Nullable
    MeasuredLife newer;

    /** The most that its owner had active from its spawn until that of {@link #newer}, and when that was. */
    int localPeak;

    double localPeakTime;

    // See Overflow.
    int slot;
    int place;

    protected Prospect prospect() {
        return Prospect.UNKNOWN;
    }

    /** Says who it is, at the play's end. */
    protected abstract OldActor describe(long spawnTick, double age);
}
