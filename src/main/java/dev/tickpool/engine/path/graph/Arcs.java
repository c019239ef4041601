package dev.tickpool.engine.path.graph;

import dev.tickpool.engine.path.ground.Area;
import dev.tickpool.engine.path.ground.Ground;
import dev.tickpool.engine.path.ground.Place;
import dev.tickpool.engine.path.ground.Rims;
import dev.tickpool.engine.path.ground.Side;
import it.unimi.dsi.fastutil.doubles.DoubleArrayList;
import java.util.ArrayList;
import java.util.List;

/** Works out which parts of the circle round a corner a tight path can follow. */
final class Arcs {
    /** Angles that are closer than this are the same. */
    private static final double SAME = 1e-12;

    private final Ground ground;
    private final Side corner;
    private final Place centre;
    private final List<Side> near = new ArrayList<>();

    /** The directions in which sides leave the corner: its own, and those of obstacles that it is flush with. */
    private final DoubleArrayList spokes = new DoubleArrayList();

    private Arcs(Ground ground, Side corner) {
        this.ground = ground;
        this.corner = corner;
        centre = corner.from();
        double room = corner.radius() * Polyline.BULGE;
        for (Side side : ground.sidesIn(List.of(Area.around(centre.x(), centre.y(), room)))) {
            double distance = side.distanceTo(centre.x(), centre.y());
            if (isNothing(distance) && isNothing(side.radius() - corner.radius())) {
                addSpoke(side.from());
                addSpoke(side.to());
            } else if (distance < room + side.radius()) {
                near.add(side);
            }
        }
    }

    /** Those round the start of the side. */
    static List<Arc> round(Ground ground, Side side) {
        return new Arcs(ground, side).find();
    }

    private boolean isNothing(double distance) {
        return Math.abs(distance) < corner.tolerance() / 8;
    }

    private void addSpoke(Place end) {
        if (!isNothing(end.distanceTo(centre))) {
            spokes.add(angleOf(end));
        }
    }

    private double angleOf(Place place) {
        return StrictMath.atan2(place.y() - centre.y(), place.x() - centre.x());
    }

    /** A corner sticks out only where more than half a turn has no spoke. */
    private List<Arc> find() {
        if (spokes.isEmpty()) {
            return openParts(blockedAngle(), Arc.FULL);
        }
        spokes.sort(null);
        spokes.add(spokes.getDouble(0) + Arc.FULL);
        for (int i = 1; i < spokes.size(); i++) {
            double span = spokes.getDouble(i) - spokes.getDouble(i - 1) - Math.PI;
            if (span > SAME) {
                return openParts(spokes.getDouble(i - 1) + Math.PI / 2, span);
            }
        }
        return List.of();
    }

    /** Where to cut a whole circle so that no arc is cut in two: just after one, unless all of it is open. */
    private double blockedAngle() {
        List<Arc> parts = openParts(0, Arc.FULL);
        return parts.isEmpty() ? 0 : parts.getFirst().start + parts.getFirst().span;
    }

    private List<Arc> openParts(double start, double span) {
        var cuts = DoubleArrayList.of(0, span);
        for (Side side : near) {
            Rims.crossCircle(centre, corner.radius(), side, side.limit(), place -> {
                cuts.add(Math.min(span, Arc.positive(angleOf(place) - start)));
            });
        }
        cuts.sort(null);
        var arcs = new ArrayList<Arc>();
        double from = 0;
        for (int i = 1; i < cuts.size(); i++) {
            double before = cuts.getDouble(i - 1);
            double after = cuts.getDouble(i);
            if (after - before > SAME && isBlocked(start + (before + after) / 2)) {
                add(arcs, start + from, before - from);
                from = after;
            }
        }
        add(arcs, start + from, span - from);
        return List.copyOf(arcs);
    }

    private void add(List<Arc> arcs, double start, double span) {
        if (span > SAME) {
            arcs.add(new Arc(centre, corner.radius(), start, span, near.isEmpty()));
        }
    }

    private boolean isBlocked(double angle) {
        if (near.isEmpty()) {
            return false;
        }
        double x = centre.x() + corner.radius() * StrictMath.cos(angle);
        double y = centre.y() + corner.radius() * StrictMath.sin(angle);
        return !ground.isFree(new Place(x, y));
    }
}
