package dev.tickpool.engine.timer;

import java.util.Comparator;
import org.jspecify.annotations.Nullable;

/** Something that can wait in a {@link DueQueue}. It carries its own links, so waiting allocates nothing. */
abstract class DueEntry {
    static final Comparator<DueEntry> ORDER =
            (a, b) -> a.due != b.due ? Long.compare(a.due, b.due) : Long.compare(a.place, b.place);

    /** In the units of {@link Clock}. */
    long due;
    /** The same moment in the time of the life that it belongs to. A change of scale keeps this, and moves the other. */
    long ownDue;
    /** Decides between equal due times. */
    long place;

    DueQueue.@Nullable Bucket bucket;

    @Nullable
    DueEntry earlier;

    @Nullable
    DueEntry later;
}
