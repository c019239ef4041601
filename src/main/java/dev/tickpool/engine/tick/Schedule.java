package dev.tickpool.engine.tick;

import dev.tickpool.api.TickGroup;
import dev.tickpool.engine.actor.Actors;
import dev.tickpool.engine.actor.Holds;
import dev.tickpool.engine.timer.Clock;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** The order of the tick that is running, or that ran last. */
final class Schedule {
    private final Clock clock;
    private final Resolver resolver;
    private final GroupSchedule[] groups = new GroupSchedule[Groups.COUNT];
    private final List<TickFunction> newcomers = new ArrayList<>();
    private long serial = 1;
    private boolean stale;
    private boolean running;

    Schedule(Clock clock, Holds holds, Actors actors, Resolver resolver) {
        this.clock = clock;
        this.resolver = resolver;
        Arrays.setAll(groups, _ -> new GroupSchedule(clock, holds, actors));
    }

    /** The next tick needs a new schedule. */
    void invalidate() {
        stale = true;
    }

    /** Whether a tick is under way, and the function has a place in it. */
    boolean fixes(TickFunction function) {
        return running && function.scheduledIn == serial;
    }

    void begin(List<Lane> lanes) {
        running = true;
        if (!stale) {
            return;
        }
        stale = false;
        serial++;
        resolver.beginFor(clock.tick());
        for (GroupSchedule group : groups) {
            group.clear();
        }
        for (Lane lane : lanes) {
            lane.tidy();
            plan(lane);
        }
        for (GroupSchedule group : groups) {
            group.seal(serial);
        }
    }

    void run(TickGroup group, boolean timed) {
        if (!newcomers.isEmpty()) {
            admitNewcomers(group.ordinal());
        }
        groups[group.ordinal()].run(serial, timed);
    }

    void end() {
        running = false;
        dismissNewcomers();
    }

    /** Takes in a function that has just been made. */
    void welcome(TickFunction function) {
        stale = true;
        if (running && function.actor.spawnTick() == clock.tick()) {
            function.newcomer = true;
            newcomers.add(function);
        } else if (function.enabled && function.actor.spawnTick() < clock.tick()) {
            // An older actor without code has been ticking all along, in its type's group.
            function.scheduledIn = serial;
            function.actualGroup = function.group;
            function.pace.runIn(clock.tick());
        }
    }

    void remove(TickFunction function) {
        stale = true;
        if (function.scheduledIn == serial) {
            function.scheduledIn = 0;
            groups[function.actualGroup].remove(function);
        }
    }

    private void plan(Lane lane) {
        long tick = clock.tick();
        for (int i = 0; i < lane.size; i++) {
            TickFunction function = lane.functions[i];
            if (function.dueIn(tick)) {
                resolver.resolve(function);
                place(function);
                if (function.hasCode()) {
                    groups[function.actualGroup].add(function);
                }
            }
            stale |= function.enabled && !function.pace.steady();
        }
    }

    private void admitNewcomers(int beginning) {
        resolver.beginJoining(serial);
        for (TickFunction function : newcomers) {
            if (function.enabled && !function.ended) {
                resolver.resolve(function);
                if (function.resolvedGroup >= beginning) {
                    place(function);
                    if (function.hasCode()) {
                        groups[function.actualGroup].join(function);
                    }
                }
            }
        }
        dismissNewcomers();
    }

    private void dismissNewcomers() {
        while (!newcomers.isEmpty()) {
            newcomers.removeLast().newcomer = false;
        }
    }

    private void place(TickFunction function) {
        function.scheduledIn = serial;
        function.actualGroup = function.resolvedGroup;
        function.depth = function.resolvedDepth;
        function.position = -1;
        function.pace.runIn(clock.tick());
    }
}
