package dev.tickpool.engine.path.graph;

import dev.tickpool.engine.path.ground.Area;
import dev.tickpool.engine.path.ground.Place;
import java.util.ArrayList;
import java.util.List;
import java.util.PriorityQueue;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * An A* search that spreads from one destination, and is taken up again for each walker that asks its way there. It keeps
 * its state in the graph, so it is of no use once another search has run or the graph has changed.
 */
public final class Search {
    private final Graph graph;
    private final long number;
    private final Place origin;
    private final Area goals;
    private final PriorityQueue<Arrival> open = new PriorityQueue<>();
    private boolean begun;
    private @Nullable Arrival best;
    private double shortest;

    /**
     * @param origin a free place
     * @param goals paths are the shortest for places in here, and the smaller it is the less is searched
     */
    public Search(Graph graph, Place origin, Area goals) {
        this.graph = graph;
        this.origin = origin;
        this.goals = goals;
        number = graph.nextSearch();
    }

    /** The points from a place to the origin, both included, or null if there is no way. */
    public @Nullable List<Place> pathFrom(Place goal) {
        if (graph.ground().isClear(goal, origin)) {
            return List.of(goal, origin);
        }
        Leg[] legs = graph.scanFrom(goal).run();
        Arrival last = seek(legs);
        for (Leg leg : legs) {
            if (last != null && leg.to().reversed() == last.leg.to()) {
                return Polyline.of(graph.ground(), goal, leg, last, origin);
            }
        }
        return null;
    }

    /** Spreads a new search as far as it can go, and gives areas that between them hold all that it can reach. */
    public List<Area> exhaust() {
        var seen = new ArrayList<Area>();
        shortest = Double.POSITIVE_INFINITY;
        spread(seen::add);
        return seen;
    }

    private @Nullable Arrival seek(Leg[] fromGoal) {
        best = null;
        shortest = Double.POSITIVE_INFINITY;
        for (Leg leg : fromGoal) {
            Turn turn = claim(leg.to().reversed());
            turn.fromGoal = leg;
            for (Arrival arrival = turn.arrivals; arrival != null; arrival = arrival.other) {
                finish(arrival, leg);
            }
        }
        if (fromGoal.length > 0) {
            spread(_ -> {});
        }
        for (Leg leg : fromGoal) {
            leg.to().reversed().fromGoal = null;
        }
        return best;
    }

    /** Goes on until no path can be shorter than the best, and tells of each area that it looks at. */
    private void spread(Consumer<Area> seen) {
        if (!begun) {
            begun = true;
            Scan scan = graph.scanFrom(origin);
            for (Leg leg : scan.run()) {
                arrive(leg, null, leg.length());
            }
            seen.accept(scan.seen());
        }
        while (!open.isEmpty() && open.element().bound < shortest) {
            Arrival arrival = open.remove();
            if (!arrival.beaten) {
                for (Leg leg : graph.legsFrom(arrival.leg.to())) {
                    double length = arrival.lengthTo(leg.leavesAt());
                    if (length < Double.POSITIVE_INFINITY) {
                        arrive(leg, arrival, length + leg.length());
                    }
                }
                seen.accept(arrival.leg.to().seen);
            }
        }
    }

    private void arrive(Leg leg, @Nullable Arrival before, double length) {
        Turn turn = claim(leg.to());
        for (Arrival rival = turn.arrivals; rival != null; rival = rival.other) {
            if (Arrival.beats(rival.leg, rival.length, leg, length)) {
                return;
            }
        }
        var arrival = new Arrival(leg, before, length, length + goals.distanceTo(leg.x(), leg.y()));
        Arrival kept = arrival;
        for (Arrival rival = turn.arrivals; rival != null; rival = rival.other) {
            rival.beaten = Arrival.beats(leg, length, rival.leg, rival.length);
            if (!rival.beaten) {
                kept.other = rival;
                kept = rival;
            }
        }
        kept.other = null;
        turn.arrivals = arrival;
        open.add(arrival);
        if (turn.fromGoal != null) {
            finish(arrival, turn.fromGoal);
        }
    }

    private void finish(Arrival arrival, Leg fromGoal) {
        double length = arrival.lengthTo(fromGoal.joinsAt()) + fromGoal.length();
        if (length < shortest) {
            shortest = length;
            best = arrival;
        }
    }

    private Turn claim(Turn turn) {
        if (turn.search != number) {
            turn.arrivals = null;
            turn.search = number;
        }
        return turn;
    }
}
