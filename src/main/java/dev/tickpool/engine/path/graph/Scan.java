package dev.tickpool.engine.path.graph;

import dev.tickpool.engine.path.ground.Area;
import dev.tickpool.engine.path.ground.Ground;
import dev.tickpool.engine.path.ground.Place;
import dev.tickpool.engine.path.ground.Side;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Finds the legs that leave a point or a turn. It looks outward in ever wider bands. The sides of each band cast shadows,
 * and the next is searched only between them, so a scan costs as much as there is to see and no more.
 */
final class Scan {
    /** Keeps the area of a band from missing, by rounding, what lies on its edge. */
    private static final double BORDER = 1e-6;

    private final Graph graph;
    private final Ground ground;
    private final long number;
    private final Place centre;
    private final @Nullable Turn from;
    private final double offset;
    private final Openings openings = new Openings();
    private final List<Leg> legs = new ArrayList<>();
    private Area seen = Area.NOWHERE;

    /** @param from the turn round that centre, or null to start at the centre itself */
    Scan(Graph graph, long number, Place centre, @Nullable Turn from) {
        this.graph = graph;
        this.number = number;
        this.centre = centre;
        this.from = from;
        ground = graph.ground();
        offset = from == null ? 0 : from.offset();
        if (from != null) {
            closeAllBut(from);
        }
    }

    /** Nothing outside it has any bearing on the legs. */
    Area seen() {
        return seen;
    }

    Leg[] run() {
        double furthest = ground.isEmpty() ? 0 : ground.extent().furthestFrom(centre.x(), centre.y());
        for (double inner = 0, outer; openings.count() > 0; inner = outer) {
            if (inner >= furthest) {
                seen = Area.EVERYWHERE;
                break;
            }
            outer = 1.5 * inner + ground.grain();
            List<Side> sides = ground.sidesIn(band(inner, outer));
            for (Side side : sides) {
                if (side.from().distanceTo(centre) - side.radius() <= outer + Math.abs(offset)) {
                    for (Arc arc : graph.arcsRound(side)) {
                        tryArc(arc, side.tolerance());
                    }
                }
            }
            for (Side side : sides) {
                castShadow(side, outer);
            }
        }
        return legs.toArray(Leg[]::new);
    }

    private void closeAllBut(Turn turn) {
        double span = turn.arc.span + 2 * Arc.SLACK;
        if (span < Arc.FULL) {
            double first = turn.arc.start - Arc.SLACK + turn.way * Math.PI / 2;
            double start = Heading.atAngle(first).bearing();
            double end = Heading.atAngle(first + span).bearing();
            openings.close(end, start < end ? start + 4 : start);
        }
    }

    /** Areas that hold all that the open headings pass between two distances. */
    private List<Area> band(double inner, double outer) {
        var areas = new ArrayList<Area>(openings.count());
        for (int i = 0; i < openings.count(); i++) {
            Area area = stretch(openings.start(i), inner, outer).with(stretch(openings.end(i), inner, outer));
            areas.add(area);
            seen = seen.with(area);
        }
        return areas;
    }

    private Area stretch(double bearing, double inner, double outer) {
        Heading heading = Heading.atBearing(bearing);
        return Area.between(
                centre.x() + inner * heading.x(),
                centre.y() + inner * heading.y(),
                centre.x() + outer * heading.x(),
                centre.y() + outer * heading.y(),
                Math.abs(offset) + BORDER);
    }

    private void tryArc(Arc arc, double tolerance) {
        if (arc.scan != number) {
            arc.scan = number;
            tryLeg(arc.left, tolerance);
            tryLeg(arc.right, tolerance);
        }
    }

    private void tryLeg(Turn to, double tolerance) {
        double dx = to.arc.centre.x() - centre.x();
        double dy = to.arc.centre.y() - centre.y();
        double aside = to.offset() - offset;
        // A walker that touches a circle may be a hair inside it, and still leaves along it.
        if (Place.length(dx, dy) < Math.max(tolerance / 8, Math.abs(aside) - tolerance)) {
            return;
        }
        Heading heading = Heading.passing(dx, dy, aside);
        if (!openings.includes(heading.bearing())) {
            return;
        }
        double joinsAt = to.locate(heading);
        if (Double.isNaN(joinsAt)) {
            return;
        }
        Place start = from == null ? centre : from.touch(heading);
        Place end = to.touch(heading);
        if (ground.isClear(start, end)) {
            double leavesAt = from == null ? 0 : from.locate(heading);
            if (!Double.isNaN(leavesAt)) {
                legs.add(new Leg(to, leavesAt, joinsAt, start.distanceTo(end), heading, end.x(), end.y()));
            }
        }
    }

    /** Closes the headings that run into the part of a side that is within a distance. */
    private void castShadow(Side side, double within) {
        double distance = side.distanceTo(centre.x(), centre.y());
        if (distance >= within || distance < Math.max(side.limit() / 2, Math.abs(offset) - side.limit())) {
            return;
        }
        double along = side.along(centre.x(), centre.y());
        double out = side.out(centre.x(), centre.y());
        double half = Math.sqrt(within * within - out * out);
        Place one = side.at(Math.max(0, along - half), 0);
        Place other = side.at(Math.min(side.length(), along + half), 0);
        double toOne = Heading.bearing(one.x() - centre.x(), one.y() - centre.y());
        double toOther = Heading.near(Heading.bearing(other.x() - centre.x(), other.y() - centre.y()), toOne);
        double limit = side.limit();
        openings.close(
                Math.min(grazing(one, limit, toOne), grazing(other, limit, toOther)),
                Math.max(grazing(one, -limit, toOne), grazing(other, -limit, toOther)));
    }

    /** The bearing of the leg that has a place this far to its left. */
    private double grazing(Place place, double left, double toPlace) {
        Heading heading = Heading.passing(place.x() - centre.x(), place.y() - centre.y(), left - offset);
        return Heading.near(heading.bearing(), toPlace);
    }
}
