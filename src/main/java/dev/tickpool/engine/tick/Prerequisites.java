package dev.tickpool.engine.tick;

import dev.tickpool.engine.error.Refusal;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Objects;

/** The edges between tick functions. They never form a cycle. */
final class Prerequisites {
    /** What a search for a cycle has reached, in order. */
    private final List<TickFunction> frontier = new ArrayList<>();

    private long search;

    /** False if the edge was there already. */
    boolean add(TickFunction dependent, TickFunction prerequisite) {
        if (indexOf(dependent, prerequisite) >= 0) {
            return false;
        }
        refuseCycle(dependent, prerequisite);
        dependent.prerequisites = Arrays.copyOf(dependent.prerequisites, dependent.prerequisites.length + 1);
        dependent.prerequisites[dependent.prerequisites.length - 1] = prerequisite;
        if (prerequisite.dependents == null) {
            prerequisite.dependents = new LinkedHashSet<>(2);
        }
        prerequisite.dependents.add(dependent);
        return true;
    }

    /** False if there was no such edge. */
    boolean remove(TickFunction dependent, TickFunction prerequisite) {
        int index = indexOf(dependent, prerequisite);
        if (index < 0) {
            return false;
        }
        TickFunction[] before = dependent.prerequisites;
        dependent.prerequisites = Arrays.copyOf(before, before.length - 1);
        System.arraycopy(before, index + 1, dependent.prerequisites, index, before.length - 1 - index);
        Objects.requireNonNull(prerequisite.dependents).remove(dependent);
        return true;
    }

    void removeAll(TickFunction function) {
        for (TickFunction prerequisite : function.prerequisites) {
            remove(function, prerequisite);
        }
        if (function.dependents != null) {
            for (TickFunction dependent : List.copyOf(function.dependents)) {
                remove(dependent, function);
            }
        }
    }

    private static int indexOf(TickFunction dependent, TickFunction prerequisite) {
        for (int i = 0; i < dependent.prerequisites.length; i++) {
            if (dependent.prerequisites[i] == prerequisite) {
                return i;
            }
        }
        return -1;
    }

    private void refuseCycle(TickFunction dependent, TickFunction prerequisite) {
        if (dependent != prerequisite && (dependent.dependents == null || dependent.dependents.isEmpty())) {
            return;
        }
        search++;
        frontier.clear();
        reach(prerequisite, -1);
        for (int i = 0; i < frontier.size() && dependent.searchedIn != search; i++) {
            for (TickFunction next : frontier.get(i).prerequisites) {
                reach(next, i);
            }
        }
        if (dependent.searchedIn == search) {
            var path = new ArrayDeque<String>();
            for (int at = frontier.indexOf(dependent); at >= 0; at = frontier.get(at).reachedFrom) {
                path.addFirst(frontier.get(at).label());
            }
            path.addFirst(dependent.label());
            throw Refusal.conflict("that prerequisite would close a cycle: " + String.join(" -> ", path));
        }
    }

    private void reach(TickFunction function, int from) {
        if (function.searchedIn != search) {
            function.searchedIn = search;
            function.reachedFrom = from;
            frontier.add(function);
        }
    }
}
