package dev.tickpool.engine.record;

import dev.tickpool.api.ReturnCause;
import dev.tickpool.engine.actor.Actor;
import dev.tickpool.engine.report.Event;
import dev.tickpool.engine.spec.WorldLimits;
import dev.tickpool.engine.timer.Clock;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The latest events, in a ring of numbers, so that recording one allocates nothing. */
public final class History {
    private record Origin(String type, @Nullable String pool) {}

    // An event's cells. A hit keeps its second id where a return keeps x, and the second type where it keeps y.
    private static final int TICK = 0;
    private static final int WHAT = 1;
    private static final int ACTOR = 2;
    private static final int X = 3;
    private static final int Y = 4;
    private static final int WIDTH = 5;

    private final Clock clock;
    private final Log log;
    private final int capacity;
    private final List<Origin> origins = new ArrayList<>();
    /** The names of the types that have been in a hit, by index. A replaced type keeps its entry. */
    private @Nullable String[] typeNames = {};

    private Observer[] observers = {};
    private long[] cells = {};
    private int next;
    private long count;

    public History(Clock clock, WorldLimits limits) {
        this.clock = clock;
        log = new Log(limits.logLines(), limits.logLineLength());
        capacity = Math.max(1, limits.events());
    }

    /** From now on this observer is told of each event, after any others. */
    public void tell(Observer observer) {
        observers = Arrays.copyOf(observers, observers.length + 1);
        observers[observers.length - 1] = observer;
    }

    /** The number by which the events of one pool name it and its type. */
    public int origin(String type, @Nullable String pool) {
        origins.add(new Origin(type, pool));
        return origins.size() - 1;
    }

    public void spawned(Actor actor, int origin) {
        add(Event.Kind.SPAWN, origin, 0, actor.id(), 0, 0);
        for (Observer observer : observers) {
            observer.spawned(actor);
        }
    }

    /** Only the observers learn of this. */
    public void began(Actor actor) {
        for (Observer observer : observers) {
            observer.began(actor);
        }
    }

    public void returned(Actor actor, int origin, ReturnCause cause) {
        long x = Double.doubleToRawLongBits(actor.x());
        add(Event.Kind.RETURN, origin, cause.ordinal(), actor.id(), x, Double.doubleToRawLongBits(actor.y()));
        for (Observer observer : observers) {
            observer.returned(actor, cause);
        }
    }

    /** Only the observers learn of this. */
    public void freed(Actor actor) {
        for (Observer observer : observers) {
            observer.freed(actor);
        }
    }

    /** Only the observers learn of this. */
    public void tickEnded() {
        for (Observer observer : observers) {
            observer.tickEnded();
        }
    }

    public void refused(int origin) {
        add(Event.Kind.REFUSAL, origin, 0, 0, 0, 0);
    }

    public void hit(Actor low, Actor high) {
        add(Event.Kind.HIT, noteType(low), 0, low.id(), high.id(), noteType(high));
        for (Observer observer : observers) {
            observer.hit(low, high);
        }
    }

    public void write(String text) {
        add(Event.Kind.LOG, 0, 0, 0, log.count(), 0);
        log.add(clock.tick(), text);
    }

    public Log log() {
        return log;
    }

    public long count() {
        return count;
    }

    /** The events still kept whose sequence is above {@code after}. */
    public List<Event> page(long after, int limit) {
        var page = new ArrayList<Event>();
        for (long before = Math.max(after, Math.max(0, count - capacity)); before < count && page.size() < limit; ) {
            Event event = read(before + 1, (int) (before++ % capacity) * WIDTH);
            if (event.kind() != Event.Kind.LOG || event.text() != null) {
                page.add(event);
            }
        }
        return page;
    }

    /** The latest kept returns that were recycled after that tick, newest first. */
    public List<Event> recycles(long afterTick, int limit) {
        var recycles = new ArrayList<Event>();
        int recycled = ReturnCause.RECYCLED.ordinal() << 8 | Event.Kind.RETURN.ordinal();
        for (long sequence = count; sequence > Math.max(0, count - capacity) && recycles.size() < limit; sequence--) {
            int at = (int) ((sequence - 1) % capacity) * WIDTH;
            if (cells[at + TICK] <= afterTick) {
                break;
            }
            if ((cells[at + WHAT] & 0xffff) == recycled) {
                recycles.add(read(sequence, at));
            }
        }
        return recycles;
    }

    private int noteType(Actor actor) {
        int index = actor.type().index();
        if (index >= typeNames.length) {
            typeNames = Arrays.copyOf(typeNames, 2 * index + 8);
        }
        if (typeNames[index] == null) {
            typeNames[index] = actor.type().name();
        }
        return index;
    }

    private void add(Event.Kind kind, int origin, int cause, long actor, long x, long y) {
        if (next == cells.length) {
            if (next == capacity * WIDTH) {
                next = 0;
            } else {
                cells = Arrays.copyOf(cells, Math.min(capacity * WIDTH, 4 * next + 64 * WIDTH));
            }
        }
        cells[next + TICK] = clock.tick();
        cells[next + WHAT] = (long) origin << 16 | cause << 8 | kind.ordinal();
        cells[next + ACTOR] = actor;
        cells[next + X] = x;
        cells[next + Y] = y;
        next += WIDTH;
        count++;
    }

    private Event read(long sequence, int at) {
        long what = cells[at + WHAT];
        Event.Kind kind = Event.Kind.values()[(int) (what & 0xff)];
        boolean isReturn = kind == Event.Kind.RETURN;
        boolean isHit = kind == Event.Kind.HIT;
        Origin origin = isHit || kind == Event.Kind.LOG ? null : origins.get((int) (what >> 16));
        return new Event(
                sequence,
                cells[at + TICK],
                kind,
                cells[at + ACTOR],
                isHit ? cells[at + X] : 0,
                isHit ? typeNames[(int) (what >> 16)] : origin == null ? null : origin.type(),
                isHit ? typeNames[(int) cells[at + Y]] : null,
                origin == null ? null : origin.pool(),
                isReturn ? ReturnCause.values()[(int) (what >> 8 & 0xff)] : null,
                isReturn ? Double.longBitsToDouble(cells[at + X]) : 0,
                isReturn ? Double.longBitsToDouble(cells[at + Y]) : 0,
                kind == Event.Kind.LOG ? log.text(cells[at + X]) : null);
    }
}
