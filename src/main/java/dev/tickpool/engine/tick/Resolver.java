package dev.tickpool.engine.tick;

import java.util.ArrayList;
import java.util.List;

/**
 * Works out actual groups and depths from the prerequisites that run. It writes only its own notes, so it serves a
 * schedule and a forecast alike. It does not recurse, since a chain can be as long as there are actors.
 */
final class Resolver {
    private static final long NO_SCHEDULE = -1;

    private final List<TickFunction> pending = new ArrayList<>();
    private long pass;
    private long tick;
    private long joined = NO_SCHEDULE;

    /** Starts a pass in which whatever is due in that tick runs. */
    void beginFor(long dueTick) {
        pass++;
        tick = dueTick;
        joined = NO_SCHEDULE;
    }

    /** Starts a pass in which newcomers run, beside those that have their places in that schedule. */
    void beginJoining(long schedule) {
        pass++;
        joined = schedule;
    }

    /** Leaves the answer in {@code resolvedGroup} and {@code resolvedDepth}. */
    void resolve(TickFunction function) {
        if (function.resolvedIn == pass || settle(function)) {
            return;
        }
        pending.addFirst(function);
        while (!pending.isEmpty()) {
            int top = pending.size() - 1;
            if (pending.get(top).resolvedIn == pass || settle(pending.get(top))) {
                pending.remove(top);
            }
        }
    }

    /** After {@link #resolve}: whether a prerequisite counts in this pass. */
    boolean runs(TickFunction function) {
        return joined == NO_SCHEDULE ? function.dueIn(tick) : function.newcomer && function.awake();
    }

    /** Settles the function, or else queues the prerequisites that must be settled first. */
    private boolean settle(TickFunction function) {
        int group = function.group;
        int depth = 0;
        boolean ready = true;
        for (TickFunction prerequisite : function.prerequisites) {
            if (prerequisite.scheduledIn == joined) {
                note(prerequisite, prerequisite.actualGroup, prerequisite.depth);
            }
            if (prerequisite.resolvedIn != pass) {
                if (runs(prerequisite)) {
                    pending.add(prerequisite);
                    ready = false;
                }
            } else if (prerequisite.resolvedGroup > group) {
                group = prerequisite.resolvedGroup;
                depth = prerequisite.resolvedDepth + 1;
            } else if (prerequisite.resolvedGroup == group) {
                depth = Math.max(depth, prerequisite.resolvedDepth + 1);
            }
        }
        if (ready) {
            note(function, group, depth);
        }
        return ready;
    }

    private void note(TickFunction function, int group, int depth) {
        function.resolvedIn = pass;
        function.resolvedGroup = group;
        function.resolvedDepth = depth;
    }
}
