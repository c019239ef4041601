package dev.tickpool.engine.tick;

import dev.tickpool.engine.error.Refusal;
import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.IdentityHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;

/** The edges between tick functions. They never form a cycle. */
final class Prerequisites {
    private Prerequisites() {}

    /** False if the edge was there already. */
    static boolean add(TickFunction dependent, TickFunction prerequisite) {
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
    static boolean remove(TickFunction dependent, TickFunction prerequisite) {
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

    static void removeAll(TickFunction function) {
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

    private static void refuseCycle(TickFunction dependent, TickFunction prerequisite) {
        if (dependent != prerequisite && (dependent.dependents == null || dependent.dependents.isEmpty())) {
            return;
        }
        Map<TickFunction, TickFunction> reachedFrom = new IdentityHashMap<>(8);
        var frontier = new ArrayDeque<TickFunction>(4);
        reachedFrom.put(prerequisite, dependent);
        frontier.add(prerequisite);
        while (!frontier.isEmpty() && !reachedFrom.containsKey(dependent)) {
            TickFunction function = frontier.remove();
            for (TickFunction next : function.prerequisites) {
                if (reachedFrom.putIfAbsent(next, function) == null) {
                    frontier.add(next);
                }
            }
        }
        if (reachedFrom.containsKey(dependent)) {
            var path = new ArrayDeque<String>();
            TickFunction step = dependent;
            do {
                path.addFirst(step.label());
                step = Objects.requireNonNull(reachedFrom.get(step));
            } while (step != dependent);
            path.addFirst(dependent.label());
            throw Refusal.conflict("that prerequisite would close a cycle: " + String.join(" -> ", path));
        }
    }
}
