package dev.tickpool.engine.tick;

import dev.tickpool.api.TickGroup;
import dev.tickpool.engine.actor.Actor;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Set;
import java.util.function.DoubleConsumer;
import org.jspecify.annotations.Nullable;

/** The tick settings and state of one part of one life. The {@link Scheduler} changes them. */
public final class TickFunction {
    private static final TickFunction[] NONE = {};

    /** The order among those of one group and depth. */
    static final Comparator<TickFunction> BY_LANE = Comparator.<TickFunction>comparingInt(
                    function -> function.lane.rank)
            .thenComparingLong(function -> function.id);

    final Actor actor;
    final int handle;
    final long id;
    final Lane lane;
    final TickInterval timing;
    int group;

    @Nullable
    TickGroup endGroup;

    boolean enabled;
    boolean ended;
    /** Java code that runs first, for this life only. */
    @Nullable
    DoubleConsumer driver;

    TickFunction[] prerequisites = NONE;

    @Nullable
    Set<TickFunction> dependents;

    // Its place in the schedule whose serial is scheduledIn.
    long scheduledIn;
    int actualGroup;
    int depth;
    /** In its group's schedule; -1 if it has no code. */
    int index = -1;
    /** Spawned in this tick, and waiting for the next group to begin. */
    boolean newcomer;

    // The Resolver's notes, which hold during its pass resolvedIn.
    long resolvedIn;
    int resolvedGroup;
    int resolvedDepth;

    // The notes of the search for a cycle whose number is searchedIn.
    long searchedIn;
    int reachedFrom;

    TickFunction(Actor actor, Lane lane) {
        this.actor = actor;
        this.lane = lane;
        handle = actor.handle();
        id = actor.id();
        timing = new TickInterval(actor, lane.spec.interval(), lane.intervalUnits);
        group = lane.spec.group().ordinal();
        endGroup = lane.spec.endGroup();
        enabled = lane.spec.enabled();
        ended = !actor.active();
    }

    public TickGroup group() {
        return Groups.at(group);
    }

    public TickGroup endGroup() {
        return endGroup == null ? group() : endGroup;
    }

    /** In seconds. */
    public double interval() {
        return timing.seconds();
    }

    public boolean enabled() {
        return enabled;
    }

    /** {@code actor} or {@code actor.component}, by the actor's name or else its id. */
    public String label() {
        String component = lane.type.componentName(lane.part);
        return component == null ? actor.label() : actor.label() + "." + component;
    }

    public List<String> prerequisiteLabels() {
        return Arrays.stream(prerequisites).map(TickFunction::label).toList();
    }

    boolean dueIn(long tick) {
        return enabled && !ended && timing.dueIn(tick);
    }

    /** Whether it is enabled, and its actor is not frozen. */
    boolean awake() {
        return enabled && !timing.frozen();
    }

    boolean hasCode() {
        return driver != null || lane.behaviour() != null;
    }
}
