package dev.tickpool.scenario;

import dev.tickpool.text.Node;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashSet;
import java.util.Iterator;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Finds a cycle among names, without recursion, since a chain may be as long as the document. */
final class Cycles {
    record Edge(String to, Node where) {}

    private Cycles() {}

    /** Throws at the edge that closes a cycle, with the cycle's path. */
    static void refuse(Map<String, List<Edge>> graph, String reason) {
        Set<String> seen = new HashSet<>();
        var trail = new LinkedHashSet<String>();
        Deque<Iterator<Edge>> unvisited = new ArrayDeque<>();
        for (var start : graph.entrySet()) {
            if (seen.add(start.getKey())) {
                trail.add(start.getKey());
                unvisited.push(start.getValue().iterator());
            }
            while (!unvisited.isEmpty()) {
                if (!unvisited.element().hasNext()) {
                    unvisited.pop();
                    trail.removeLast();
                    continue;
                }
                Edge edge = unvisited.element().next();
                if (trail.contains(edge.to())) {
                    throw edge.where().error(reason + ": " + describe(trail, edge.to()));
                }
                if (seen.add(edge.to())) {
                    trail.add(edge.to());
                    unvisited.push(graph.getOrDefault(edge.to(), List.of()).iterator());
                }
            }
        }
    }

    private static String describe(Set<String> trail, String start) {
        var names = new ArrayList<>(trail);
        names.add(start);
        return String.join(" -> ", names.subList(names.indexOf(start), names.size()));
    }
}
