package dev.tickpool.engine.record;

/**
 * A 64-bit hash of a sequence of values, to tell worlds apart; it is no defence against forgery. Stored journals hold
 * its results, so it must never change.
 */
public final class Digest {
    private static final long GOLDEN = 0x9e3779b97f4a7c15L;

    private long state = GOLDEN;

    public Digest add(long value) {
        state = Long.rotateLeft(state ^ mix(value), 27) * GOLDEN + 1;
        return this;
    }

    /** 0 and -0 count as the same. */
    public Digest add(double value) {
        return add(Double.doubleToRawLongBits(value + 0.0));
    }

    public Digest add(String text) {
        add((long) text.length());
        for (int i = 0; i < text.length(); i++) {
            add((long) text.charAt(i));
        }
        return this;
    }

    public long value() {
        return mix(state);
    }

    /** SplitMix64's finaliser. */
    private static long mix(long value) {
        long bits = (value ^ value >>> 30) * 0xbf58476d1ce4e5b9L;
        bits = (bits ^ bits >>> 27) * 0x94d049bb133111ebL;
        return bits ^ bits >>> 31;
    }
}
