package dev.tickpool.tool.size.trace;

import dev.tickpool.engine.record.Digest;
import dev.tickpool.tool.size.SizeFinding.Kind;
import dev.tickpool.tool.size.demand.Demand;
import dev.tickpool.tool.size.demand.DemandMeter;
import dev.tickpool.tool.size.demand.MeasuredLife;
import dev.tickpool.tool.size.demand.OldActor;
import dev.tickpool.tool.trace.TraceReader.Event;
import it.unimi.dsi.fastutil.longs.Long2ObjectOpenHashMap;
import java.util.EnumMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** One pool in one trace. It pairs returns with spawns by their ids for the {@link DemandMeter}, and notes what does not pair. */
final class TracedPool {
    /** Beyond this many active, a life is known only by its line, which takes less memory than its id. */
    private static final int MOST_IDS_KEPT = 10_000;

    /** The rows that were amiss in one way, and the first of them. */
    record Fault(long count, Event first, long tick) {}

    private final DemandMeter meter;
    private final RecentReturns recent;
    /** Sets this pool's ids apart from the others' among the recent returns. */
    private final long salt;

    private final Long2ObjectOpenHashMap<TracedLife> active = new Long2ObjectOpenHashMap<>();
    private final Map<Kind, Fault> faults = new EnumMap<>(Kind.class);
    private boolean hasOwners;
    private double lastEventTime;
    /** Null if the pool lasts as long as the play. */
    private @Nullable Double ownEnd;

    TracedPool(String name, DemandMeter meter, RecentReturns recent) {
        this.meter = meter;
        this.recent = recent;
        salt = key(name);
    }

    /** Gives by how much the number of active lives changed. */
    int take(Event event) {
        lastEventTime = event.time();
        Double end = event.poolEnd();
        if (end != null && (ownEnd == null || end > ownEnd)) {
            ownEnd = end;
        }
        long key = key(event.id());
        TracedLife earlier = active.remove(key);
        if (earlier != null) {
            meter.end(earlier, earlier.owner, event.time());
        }
        if (event.spawn()) {
            if (earlier != null) {
                note(Kind.DOUBLE_SPAWN, event);
            }
            hasOwners |= !event.owner().isEmpty();
            var life = new TracedLife(event, active.size() < MOST_IDS_KEPT);
            active.put(key, life);
            meter.spawn(life, life.owner, event.time(), event.where());
        } else if (earlier == null) {
            note(recent.has(key + 31 * salt) ? Kind.DOUBLE_RETURN : Kind.UNKNOWN_RETURN, event);
        } else {
            recent.add(key + 31 * salt);
        }
        return (event.spawn() ? 1 : 0) - (earlier == null ? 0 : 1);
    }

    /** Whether the event is a fault that a longer id would explain. */
    boolean suggestsCutId(Event event) {
        if (active.containsKey(key(event.id()))) {
            return event.spawn();
        }
        return !event.spawn()
                && active.values().stream().anyMatch(life -> life.id == null || life.id.startsWith(event.id()));
    }

    boolean hasOwners() {
        return hasOwners;
    }

    Map<Kind, Fault> faults() {
        return faults;
    }

    Demand close(double playEnd) {
        active.clear();
        active.trim();
        return meter.close(ownEnd == null ? playEnd : Math.max(ownEnd, lastEventTime));
    }

    private void note(Kind kind, Event event) {
        faults.merge(
                kind,
                new Fault(1, event, meter.tick(event.time())),
                (known, _) -> new Fault(known.count + 1, known.first, known.tick));
    }

    /** Among a million active ids, two share these 64 bits once in 10¹³ spawns. */
    private static long key(String text) {
        return new Digest().add(text).value();
    }

    private static final class TracedLife extends MeasuredLife {
        private final long line;
        private final String owner;
        private final @Nullable String id;

        TracedLife(Event spawn, boolean keepId) {
            line = spawn.line();
            owner = spawn.owner().isEmpty() ? "" : spawn.owner();
            id = keepId ? spawn.id() : null;
        }

        @Override
        protected OldActor describe(long spawnTick, double age) {
            Long number = id != null && id.matches("0|-?[1-9][0-9]{0,17}") ? Long.valueOf(id) : null;
            return new OldActor(number, number == null ? id : null, spawnTick, age, null, null, null, line);
        }
    }
}
