package dev.tickpool.engine.timer;

import java.util.Comparator;
import org.jspecify.annotations.Nullable;

/** Something that can wait in an {@link Agenda}. It carries its own links, so waiting allocates nothing. */
abstract class Appointment {
    static final Comparator<Appointment> ORDER =
            (a, b) -> a.due != b.due ? Long.compare(a.due, b.due) : Long.compare(a.place, b.place);

    /** In units. */
    long due;
    /** Decides between equal due times. */
    long place;

    Agenda.@Nullable Day day;

    @Nullable
    Appointment earlier;

    @Nullable
    Appointment later;
}
