package dev.tickpool.engine.collision.shape;

import dev.tickpool.engine.actor.Actor;
import dev.tickpool.engine.actor.ActorType;
import dev.tickpool.engine.body.RowSet;
import java.util.Arrays;
import java.util.function.Predicate;

/** Some actors' colliders as they were before the move, and the rectangles that they sweep, seen from above. */
public final class Targets {
    public Actor[] actors = {};
    public Hull[] hulls = {};
    public double[] minX = {};
    public double[] maxX = {};
    public double[] minY = {};
    public double[] maxY = {};
    public int size;

    public void clear() {
        size = 0;
    }

    public void addAll(ActorType type) {
        addAll(type, _ -> true);
    }

    public void addAll(ActorType type, Predicate<Actor> wanted) {
        makeRoom(size + type.activeCount());
        RowSet rows = type.bodies().active();
        for (int row = rows.next(0); row >= 0; row = rows.next(row + 1)) {
            if (type.actorAt(row).collisionEnabled() && wanted.test(type.actorAt(row))) {
                add(type.actorAt(row));
            }
        }
    }

    /** Those of some rows, of which any may be idle. */
    void addRows(ActorType type, RowSet rows) {
        makeRoom(size + rows.size());
        for (int row = rows.next(0); row >= 0; row = rows.next(row + 1)) {
            if (type.bodies().active().contains(row) && type.actorAt(row).collisionEnabled()) {
                add(type.actorAt(row));
            }
        }
    }

    public boolean overlaps(int target, double left, double right, double bottom, double top) {
        return left <= maxX[target] && right >= minX[target] && bottom <= maxY[target] && top >= minY[target];
    }

    /** Takes the rectangle of the target's hull. */
    private void enclose(int target) {
        Hull hull = hulls[target];
        // A little larger than it is, so that rounding here never hides a touch from the exact test.
        double margin = hull.radius + 1e-6 + 1e-12 * (Math.abs(hull.x) + Math.abs(hull.y) + hull.radius);
        minX[target] = hull.sideX(-1) - margin;
        maxX[target] = hull.sideX(1) + margin;
        minY[target] = hull.sideY(-1) - margin;
        maxY[target] = hull.sideY(1) + margin;
    }

    private void add(Actor actor) {
        hulls[size].load(actor);
        actors[size] = actor;
        enclose(size++);
    }

    private void makeRoom(int needed) {
        if (needed > actors.length) {
            actors = Arrays.copyOf(actors, needed + needed / 2);
            Hull[] fewer = hulls;
            hulls = new Hull[actors.length];
            Arrays.setAll(hulls, i -> i < fewer.length ? fewer[i] : new Hull());
            minX = Arrays.copyOf(minX, actors.length);
            maxX = Arrays.copyOf(maxX, actors.length);
            minY = Arrays.copyOf(minY, actors.length);
            maxY = Arrays.copyOf(maxY, actors.length);
        }
    }
}
