package dev.tickpool.engine.timer;

import it.unimi.dsi.fastutil.longs.Long2ObjectOpenHashMap;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Appointments, filed under the tick in which they fall due. Adding and removing take constant time; a tick's own are
 * sorted when it comes, and only if they were not added in order.
 */
final class Agenda<A extends Appointment> {
    /** The appointments of one tick, as they were added. */
    static final class Day {
        long tick;
        boolean inOrder;

        @Nullable
        Appointment first;

        @Nullable
        Appointment last;
    }

    private final Long2ObjectOpenHashMap<Day> days = new Long2ObjectOpenHashMap<>();
    private final Deque<Day> spareDays = new ArrayDeque<>();
    private final List<Appointment> sorting = new ArrayList<>();
    private final Clock clock;
    private @Nullable Day lastUsed;
    private @Nullable Day today;

    Agenda(Clock clock) {
        this.clock = clock;
    }

    /** Files it under the first later tick whose time is at least its due time. */
    void add(A appointment) {
        if (appointment.due < Clock.NEVER) {
            append(dayOf(Math.max(clock.tick() + 1, Math.ceilDiv(appointment.due, Clock.UNITS_PER_TICK))), appointment);
        }
    }

    /** Does nothing if it is not waiting. */
    void remove(A appointment) {
        Day day = appointment.day;
        if (day == null) {
            return;
        }
        if (appointment.earlier == null) {
            day.first = appointment.later;
        } else {
            appointment.earlier.later = appointment.later;
        }
        if (appointment.later == null) {
            day.last = appointment.earlier;
        } else {
            appointment.later.earlier = appointment.earlier;
        }
        appointment.day = null;
        appointment.earlier = null;
        appointment.later = null;
        if (day.first == null) {
            close(day);
        }
    }

    /** Puts this tick's appointments in order, for {@link #next}. */
    void turnToToday() {
        Day day = days.get(clock.tick());
        today = day;
        if (day != null && !day.inOrder) {
            for (Appointment each = day.first; each != null; each = each.later) {
                sorting.add(each);
            }
            sorting.sort(Appointment.ORDER);
            day.first = null;
            day.last = null;
            for (int i = 0; i < sorting.size(); i++) {
                append(day, sorting.get(i));
            }
            sorting.clear();
        }
    }

    /** The first of this tick's appointments that is still waiting. */
    @SuppressWarnings("unchecked") // Only add() brings appointments in, and it takes an A.
    @Nullable
    A next() {
        return today == null ? null : (A) today.first;
    }

    private static void append(Day day, Appointment appointment) {
        Appointment last = day.last;
        if (last == null) {
            day.first = appointment;
            day.inOrder = true;
        } else {
            last.later = appointment;
            day.inOrder &= Appointment.ORDER.compare(last, appointment) < 0;
        }
        appointment.day = day;
        appointment.earlier = last;
        appointment.later = null;
        day.last = appointment;
    }

    private Day dayOf(long tick) {
        Day day = lastUsed != null && lastUsed.tick == tick ? lastUsed : days.get(tick);
        if (day == null) {
            day = spareDays.isEmpty() ? new Day() : spareDays.pop();
            day.tick = tick;
            days.put(tick, day);
        }
        lastUsed = day;
        return day;
    }

    private void close(Day day) {
        days.remove(day.tick);
        spareDays.push(day);
        if (lastUsed == day) {
            lastUsed = null;
        }
        if (today == day) {
            today = null;
        }
    }
}
