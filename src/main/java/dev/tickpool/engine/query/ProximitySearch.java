package dev.tickpool.engine.query;

import dev.tickpool.engine.actor.Actor;
import dev.tickpool.engine.actor.ActorType;
import dev.tickpool.engine.actor.Found;
import dev.tickpool.engine.body.BodyColumns;
import org.jspecify.annotations.Nullable;

/** One search around a point: for the nearest actor, or for all within a radius. */
final class ProximitySearch {
    /** Covers the rounding of a square or of a square root. */
    private static final double SLACK = 1 + 1e-14;

    final Found found = new Found();
    double x;
    double y;
    double z;
    /** The square of the distance beyond which no actor can change the result. */
    double limitSquared;

    @Nullable
    Actor nearest;

    @Nullable
    Kind kind;

    private @Nullable Actor except;
    private double radius;
    private boolean wantsNearest;
    private boolean fromAbove;

    void forNearest(double atX, double atY, double atZ, @Nullable Actor leftOut) {
        forAllWithin(atX, atY, atZ, Double.POSITIVE_INFINITY, leftOut);
        wantsNearest = true;
    }

    /** For all within a distance along x and y, at any height. */
    void forAllInCircle(double atX, double atY, double within) {
        forAllWithin(atX, atY, 0, within, null);
        fromAbove = true;
    }

    void forAllWithin(double atX, double atY, double atZ, double within, @Nullable Actor leftOut) {
        x = atX;
        y = atY;
        z = atZ;
        radius = within;
        limitSquared = within * within * SLACK;
        except = leftOut;
        nearest = null;
        wantsNearest = false;
        fromAbove = false;
        found.clear();
    }

    /** Whether the search is for the nearest actor, and has seen none yet. */
    boolean seeksFirst() {
        return wantsNearest && nearest == null;
    }

    /** Half the side of a square that holds all that can matter. */
    double reach() {
        return Math.sqrt(limitSquared) * SLACK + (Math.abs(x) + Math.abs(y)) * (SLACK - 1) + Double.MIN_NORMAL;
    }

    void consider(ActorType type, int row, double atX, double atY) {
        double squared = (atX - x) * (atX - x) + (atY - y) * (atY - y);
        if (squared <= limitSquared) {
            accept(type.actorAt(row), squared);
        }
    }

    void consider(ActorType type, int row) {
        BodyColumns bodies = type.bodies();
        consider(
                type, row, bodies.x().position().get(row), bodies.y().position().get(row));
    }

    private void accept(Actor actor, double levelSquared) {
        double squared = fromAbove ? levelSquared : levelSquared + (actor.z() - z) * (actor.z() - z);
        if (actor == except || squared > limitSquared || (kind != null && !kind.includes(actor))) {
            return;
        }
        if (wantsNearest) {
            if (nearest == null || squared < limitSquared || actor.id() < nearest.id()) {
                nearest = actor;
                limitSquared = squared;
            }
        } else if (squared * SLACK * SLACK < limitSquared || Math.sqrt(squared) <= radius) {
            found.add(actor);
        }
    }
}
