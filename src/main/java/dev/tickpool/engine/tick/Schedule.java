package dev.tickpool.engine.tick;

import dev.tickpool.api.TickGroup;
import dev.tickpool.engine.actor.Actors;
import dev.tickpool.engine.actor.Holds;
import dev.tickpool.engine.timer.Clock;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.Set;

/** The order of the tick that is running, or that ran last. */
final class Schedule {
    private final Clock clock;
    private final Resolver resolver;
    private final GroupSchedule[] groups = new GroupSchedule[Groups.COUNT];
    private final List<TickFunction> newcomers = new ArrayList<>();
    /** Those whose prerequisites have changed since the schedule was made. */
    private final List<TickFunction> rewired = new ArrayList<>();

    private long serial = 1;
    private int planned;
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

    void rewire(TickFunction dependent) {
        stale |= rewired.size() > planned;
        if (!stale) {
            rewired.add(dependent);
        }
    }

    /** Whether a tick is under way, and the function has a place in it. */
    boolean fixes(TickFunction function) {
        return running && function.scheduledIn == serial;
    }

    void begin(List<Lane> lanes) {
        running = true;
        boolean usable = !stale && followRewiring();
        rewired.clear();
        if (!usable) {
            planAll(lanes);
        }
    }

    /** Carries changed prerequisites through to the depths. False if a group changes, or a new plan is less work. */
    private boolean followRewiring() {
        for (int i = 0; i < rewired.size(); i++) {
            TickFunction function = rewired.get(i);
            if (function.scheduledIn != serial) {
                continue;
            }
            resolver.beginJoining(serial);
            resolver.resolve(function);
            if (function.resolvedGroup != function.actualGroup || rewired.size() > planned) {
                return false;
            }
            if (function.resolvedDepth != function.depth) {
                function.depth = function.resolvedDepth;
                groups[function.actualGroup].takeDepth(function);
                rewired.addAll(Objects.requireNonNullElse(function.dependents, Set.of()));
            }
        }
        return true;
    }

    private void planAll(List<Lane> lanes) {
        stale = false;
        planned = 0;
        serial++;
        resolver.beginFor(clock.tick());
        for (GroupSchedule group : groups) {
            group.clear();
        }
        for (Lane lane : lanes) {
            lane.tidy();
            planned += lane.size;
            plan(lane);
        }
    }

    void run(TickGroup group, boolean timed) {
        if (!newcomers.isEmpty()) {
            admitNewcomers(group.ordinal());
        }
        groups[group.ordinal()].run(timed);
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
        } else if (function.awake() && function.actor.spawnTick() < clock.tick()) {
            // An older actor without code has been ticking all along, in its type's group.
            function.scheduledIn = serial;
            function.actualGroup = function.group;
            function.timing.runIn(clock.tick());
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
            stale |= !function.timing.steady() && function.awake();
        }
    }

    private void admitNewcomers(int beginning) {
        resolver.beginJoining(serial);
        for (TickFunction function : newcomers) {
            if (function.awake() && !function.ended) {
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
        function.index = -1;
        function.timing.runIn(clock.tick());
    }
}
