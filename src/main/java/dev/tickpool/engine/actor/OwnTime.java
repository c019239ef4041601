package dev.tickpool.engine.actor;

/**
 * How one life's time follows the world's. Both are in whole units, and each reading is worked out from the last change
 * of scale, so rounding never adds up.
 *
 * @param scaleBefore the scale in the tick that led up to that change
 * @param worldStart the world's time at that change
 * @param ownStart the life's time at that change
 */
public record OwnTime(double scale, double scaleBefore, long worldStart, long ownStart) {
    /** The time of the world itself, and of each life whose scale has never been changed. */
    public static final OwnTime WORLD = new OwnTime(1, 1, 0, 0);

    /** Further off than any tick, and small enough to add to a time. */
    private static final double FAR = 0x1p62;

    public OwnTime withScale(double newScale, long worldNow) {
        return new OwnTime(newScale, worldNow == worldStart ? scaleBefore : scale, worldNow, at(worldNow));
    }

    public boolean frozen() {
        return scale == 0;
    }

    /** The life's time at a time of the world. */
    public long at(long worldTime) {
        long passed = worldTime - worldStart;
        double rate = passed < 0 ? scaleBefore : scale;
        return ownStart + (rate == 1 ? passed : whole(passed * rate));
    }

    /** The world's time at a time of the life, to the nearest unit. */
    public long worldTimeOf(long ownTime) {
        long ahead = ownTime - ownStart;
        double rate = ahead < 0 ? scaleBefore : scale;
        return worldStart + (rate == 1 || ahead == 0 ? ahead : whole(ahead / rate));
    }

    private static long whole(double units) {
        return Math.round(Math.clamp(units, -FAR, FAR));
    }
}
