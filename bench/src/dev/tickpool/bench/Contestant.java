package dev.tickpool.bench;

import java.util.Map;
import java.util.function.BooleanSupplier;

/** One side of a comparison. */
interface Contestant {
    /** Does units of work, which are mostly ticks, for as long as {@code goOn} says before each. Gives their number. */
    long run(BooleanSupplier goOn);

    /** Comes before each timed run, and is not timed. */
    default void prepare() {}

    /** What it has done so far, to be compared with the other sides. */
    default Map<String, ? extends Number> counts() {
        return Map.of();
    }

    static long repeat(BooleanSupplier goOn, Runnable unit) {
        long units = 0;
        for (; goOn.getAsBoolean(); units++) {
            unit.run();
        }
        return units;
    }
}
