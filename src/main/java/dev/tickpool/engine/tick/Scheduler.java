package dev.tickpool.engine.tick;

import dev.tickpool.api.TickGroup;
import dev.tickpool.engine.actor.Actor;
import dev.tickpool.engine.actor.ActorType;
import dev.tickpool.engine.actor.Actors;
import dev.tickpool.engine.actor.ByActor;
import dev.tickpool.engine.actor.Holds;
import dev.tickpool.engine.report.ScheduleEntry;
import dev.tickpool.engine.timer.Clock;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.DoubleConsumer;
import org.jspecify.annotations.Nullable;

/** A world's tick functions: it makes them, changes them and runs them. */
public final class Scheduler {
    private static final Comparator<Lane> BY_TYPE_AND_PART =
            Comparator.<Lane, String>comparing(lane -> lane.type.name()).thenComparingInt(lane -> lane.part);

    /** Makes each world's scheduler. */
    @FunctionalInterface
    public interface Factory {
        Scheduler create(Clock clock, Holds holds, Actors actors);
    }

    private final Clock clock;
    private final Holds holds;
    private final Actors actors;
    private final Resolver resolver = new Resolver();
    private final Prerequisites prerequisites = new Prerequisites();
    private final Schedule schedule;
    private final ByActor<@Nullable TickFunction[]> functions = new ByActor<>();
    private final List<Lane[]> lanesByType = new ArrayList<>();
    private final List<Lane> lanes = new ArrayList<>();
    private boolean timed;

    public Scheduler(Clock clock, Holds holds, Actors actors) {
        this.clock = clock;
        this.holds = holds;
        this.actors = actors;
        schedule = new Schedule(clock, holds, actors, resolver);
    }

    /** Types are added in the order of their indices. */
    public void addType(ActorType type) {
        var parts = new Lane[type.parts()];
        Arrays.setAll(parts, part -> new Lane(type, part, clock));
        lanesByType.add(parts);
        // An actor's own lane stands for its type: it is the first, and any type that this one replaces has one.
        int found = Collections.binarySearch(lanes, parts[0], BY_TYPE_AND_PART);
        int first = found < 0 ? -found - 1 : found;
        if (found >= 0) {
            lanes.subList(first, first + lanes.get(first).type.parts()).clear();
        }
        lanes.addAll(first, List.of(parts));
        for (int rank = first; rank < lanes.size(); rank++) {
            lanes.get(rank).rank = rank;
        }
    }

    public void beginTick() {
        schedule.begin(lanes);
    }

    public void run(TickGroup group) {
        schedule.run(group, timed);
    }

    public void endTick() {
        schedule.end();
    }

    /** Gives a life that has just begun its type's settings. */
    public void begin(Actor actor) {
        forget(actor);
        for (Lane lane : lanesByType.get(actor.type().index())) {
            if (lane.eager()) {
                function(actor, lane.part);
            }
        }
    }

    public void end(Actor actor) {
        @Nullable TickFunction[] parts = functions.get(actor);
        for (int part = 0; parts != null && part < parts.length; part++) {
            TickFunction function = parts[part];
            if (function != null) {
                function.ended = true;
                function.driver = null;
                function.lane.noteEnd();
                schedule.remove(function);
                prerequisites.removeAll(function);
            }
        }
    }

    /** Drops the settings of a slot's last life. */
    public void forget(Actor actor) {
        functions.remove(actor);
    }

    /** The function of one part of the slot's present or last life. */
    public TickFunction function(Actor actor, int part) {
        @Nullable TickFunction[] parts = functions.get(actor);
        if (parts == null) {
            parts = new TickFunction[actor.type().parts()];
            functions.put(actor, parts);
        }
        TickFunction function = parts[part];
        if (function == null) {
            function = blank(actor, part);
            parts[part] = function;
            if (actor.active()) {
                function.lane.add(function);
                schedule.welcome(function);
            }
        }
        return function;
    }

    /** As {@link #function}, for reading: it keeps nothing for an actor that has only its type's settings. */
    public TickFunction peek(Actor actor, int part) {
        @Nullable TickFunction[] parts = functions.get(actor);
        TickFunction function = parts == null ? null : parts[part];
        return function == null ? blank(actor, part) : function;
    }

    /** Has an actor that was just spawned run this, with its dt, at the start of each tick of this life. */
    public void drive(Actor actor, DoubleConsumer driver) {
        if (actor.active()) {
            function(actor, 0).driver = driver;
            schedule.invalidate();
        }
    }

    public void setGroup(TickFunction function, TickGroup group) {
        if (function.group != group.ordinal()) {
            function.group = group.ordinal();
            schedule.invalidate();
        }
    }

    public void setEndGroup(TickFunction function, TickGroup group) {
        function.endGroup = group;
    }

    public void setInterval(TickFunction function, double seconds) {
        function.timing.change(seconds, clock.units(seconds, "interval"), clock.tick());
        if (!function.timing.steady()) {
            schedule.invalidate();
        }
    }

    public void setEnabled(TickFunction function, boolean enabled) {
        if (function.enabled != enabled) {
            function.enabled = enabled;
            function.timing.restart();
            schedule.remove(function);
        }
    }

    /** Takes in an active actor's new time scale. */
    public void rescale(Actor actor) {
        @Nullable TickFunction[] parts = functions.get(actor);
        for (int part = 0; parts != null && part < parts.length; part++) {
            TickFunction function = parts[part];
            if (function != null) {
                function.timing.unsettle(clock.tick());
                schedule.invalidate();
            }
        }
    }

    /** Does nothing if either life has ended. */
    public void addPrerequisite(TickFunction dependent, TickFunction prerequisite) {
        holds.requireLife("adding a prerequisite");
        if (!dependent.ended && !prerequisite.ended && prerequisites.add(dependent, prerequisite)) {
            schedule.rewire(dependent);
        }
    }

    public void removePrerequisite(TickFunction dependent, TickFunction prerequisite) {
        holds.requireLife("removing a prerequisite");
        if (prerequisites.remove(dependent, prerequisite)) {
            schedule.rewire(dependent);
        }
    }

    /** Its group in the tick that is under way, if it runs in that; or else the one that it would have in the next. */
    public TickGroup actualGroup(TickFunction function) {
        if (schedule.fixes(function)) {
            return Groups.at(function.actualGroup);
        }
        resolver.beginFor(clock.tick() + 1);
        resolver.resolve(function);
        return Groups.at(function.resolvedGroup);
    }

    public List<ScheduleEntry> forecast() {
        var all = new ArrayList<TickFunction>();
        actors.roster().forEach(actor -> {
            for (int part = 0; part < actor.type().parts(); part++) {
                all.add(peek(actor, part));
            }
        });
        return Forecast.of(all, resolver, clock.tick() + 1);
    }

    public void timeTypes(boolean on) {
        timed = on;
    }

    /** Nanoseconds spent in each type's tick functions since the last call. */
    public SortedMap<String, Long> takeTypeNanos() {
        var nanos = new TreeMap<String, Long>();
        for (Lane lane : lanes) {
            nanos.merge(lane.type.name(), lane.nanos, Long::sum);
            lane.nanos = 0;
        }
        return nanos;
    }

    private TickFunction blank(Actor actor, int part) {
        return new TickFunction(actor, lanesByType.get(actor.type().index())[part]);
    }
}
