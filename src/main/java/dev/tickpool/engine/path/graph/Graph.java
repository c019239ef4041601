package dev.tickpool.engine.path.graph;

import dev.tickpool.engine.path.ground.Area;
import dev.tickpool.engine.path.ground.Ground;
import dev.tickpool.engine.path.ground.Place;
import dev.tickpool.engine.path.ground.Side;
import java.util.ArrayList;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.stream.Stream;

/** The ground, with the arcs and legs that searches have needed so far. */
public final class Graph {
    /** To forget everything is quicker than to work out what more changes than this leave as it was. */
    private static final int MOST_CHANGES = 256;

    private final Ground ground = new Ground();
    private final IdentityHashMap<Side, Arc[]> arcs = new IdentityHashMap<>();
    private final List<Turn> scanned = new ArrayList<>();
    private long scans;
    private long searches;

    public Ground ground() {
        return ground;
    }

    public void change(List<Side> removed, List<Side> added) {
        ground.change(removed, added);
        if (removed.size() + added.size() > MOST_CHANGES) {
            arcs.clear();
            scanned.clear();
            return;
        }
        var changed = new ArrayList<Area>();
        for (Side side : Stream.concat(removed.stream(), added.stream()).toList()) {
            Area area = forgetArcsNear(side);
            // The sides of one obstacle come together, and one area does for them all.
            changed.add(
                    !changed.isEmpty() && changed.getLast().meets(area)
                            ? changed.removeLast().with(area)
                            : area);
        }
        scanned.removeIf(turn -> forgetLegsIn(changed, turn));
    }

    /** Gives an area that holds the side and those arcs. */
    private Area forgetArcsNear(Side side) {
        Area area = side.area();
        arcs.remove(side);
        double bulge = ground.widestRadius() * (Polyline.BULGE - 1);
        for (Side other : ground.sidesIn(List.of(side.area().grown(bulge)))) {
            Area circle = Area.around(other.from().x(), other.from().y(), other.radius() * Polyline.BULGE);
            if (circle.meets(side.area()) && arcs.remove(other) != null) {
                area = area.with(circle);
            }
        }
        return area;
    }

    private static boolean forgetLegsIn(List<Area> changed, Turn turn) {
        for (int i = 0; i < changed.size(); i++) {
            if (changed.get(i).meets(turn.seen)) {
                turn.legs = null;
                turn.arrivals = null;
                return true;
            }
        }
        return false;
    }

    long nextSearch() {
        return ++searches;
    }

    Arc[] arcsRound(Side side) {
        Arc[] round = arcs.get(side);
        if (round == null) {
            round = Arcs.round(ground, side).toArray(Arc[]::new);
            arcs.put(side, round);
        }
        return round;
    }

    Scan scanFrom(Place place) {
        return new Scan(this, ++scans, place, null);
    }

    Leg[] legsFrom(Turn turn) {
        Leg[] legs = turn.legs;
        if (legs == null) {
            var scan = new Scan(this, ++scans, turn.arc.centre, turn);
            legs = scan.run();
            turn.legs = legs;
            turn.seen = scan.seen();
            scanned.add(turn);
        }
        return legs;
    }
}
