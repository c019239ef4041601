package dev.tickpool.engine.tick;

import dev.tickpool.api.TickGroup;

/** Tick groups by their ordinals, which is how the schedule's loops know them. */
final class Groups {
    private static final TickGroup[] ALL = TickGroup.values();

    static final int COUNT = ALL.length;

    private Groups() {}

    static TickGroup at(int ordinal) {
        return ALL[ordinal];
    }
}
