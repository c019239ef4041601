package dev.tickpool.engine.collision.wall;

import dev.tickpool.engine.actor.Actor;
import dev.tickpool.engine.actor.ActorType;
import dev.tickpool.engine.body.BodyColumns;
import dev.tickpool.engine.collision.shape.Hull;
import dev.tickpool.engine.collision.shape.RestingIndex;
import dev.tickpool.engine.collision.shape.TargetGrid;
import dev.tickpool.engine.collision.shape.Targets;
import dev.tickpool.engine.collision.shape.Vector;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.IdentityHashMap;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** All that blocks one type in this move, by place, apart from the members of its crowd. */
final class Blockers implements Surroundings {
    private final Targets targets = new Targets();
    private final TargetGrid grid = new TargetGrid(targets);
    private final List<Blocker> found = new ArrayList<>();
    /** Made when a mover first comes near. */
    private @Nullable Blocker[] byTarget = {};

    /** Those of the blocking types that rest, and so are not among the targets. */
    private final List<RestingIndex> resting = new ArrayList<>();

    private final IdentityHashMap<Actor, Blocker> byRestingActor = new IdentityHashMap<>();

    /** False if there are no blockers. Of the crowd's types, it takes only the lives that nothing blocks. */
    boolean load(ActorType mover, List<ActorType> types, Collection<ActorType> crowd) {
        Arrays.fill(byTarget, 0, targets.size, null);
        targets.clear();
        resting.clear();
        byRestingActor.clear();
        for (ActorType type : types) {
            RestingIndex index = RestingIndex.of(type);
            if (crowd.contains(type)) {
                targets.addAll(type, actor -> actor.blockedBy().isEmpty());
            } else if (!index.isReady(type.activeCount())) {
                targets.addAll(type);
                index.missed(type.activeCount());
            } else if (!index.isEmpty()) {
                resting.add(index);
            }
        }
        if (byTarget.length < targets.size) {
            byTarget = new Blocker[targets.actors.length];
        }
        if (targets.size > 0) {
            grid.build(mover);
        }
        return targets.size > 0 || !resting.isEmpty();
    }

    /** Whether any blocker is near the row's step. Most rows have none, and are asked straight from their columns. */
    boolean anyNear(BodyColumns bodies, int row, double reach) {
        double stepX = bodies.x().steps()[row] / 2;
        double stepY = bodies.y().steps()[row] / 2;
        double x = bodies.x().position().get(row) + stepX;
        double y = bodies.y().position().get(row) + stepY;
        double halfX = reach + Math.abs(stepX);
        double halfY = reach + Math.abs(stepY);
        for (int i = 0; i < resting.size(); i++) {
            if (resting.get(i).search(x - halfX, x + halfX, y - halfY, y + halfY) > 0) {
                return true;
            }
        }
        return targets.size > 0
                && grid.mayFind(x - halfX, x + halfX, y - halfY, y + halfY) != 0
                && grid.probe(x - halfX, x + halfX, y - halfY, y + halfY) > 0;
    }

    @Override
    public List<Blocker> along(Hull hull, Vector from, Vector to) {
        double left = Math.min(from.x(), to.x()) - hull.reachX(-1) - hull.radius;
        double right = Math.max(from.x(), to.x()) + hull.reachX(1) + hull.radius;
        double bottom = Math.min(from.y(), to.y()) - hull.reachY(-1) - hull.radius;
        double top = Math.max(from.y(), to.y()) + hull.reachY(1) + hull.radius;
        found.clear();
        if (targets.size > 0) {
            addTargets(grid.probe(left, right, bottom, top));
        }
        for (int i = 0; i < resting.size(); i++) {
            addResting(resting.get(i), resting.get(i).search(left, right, bottom, top));
        }
        return found;
    }

    private void addTargets(int count) {
        for (int i = 0; i < count; i++) {
            int target = grid.found[i];
            Blocker blocker = byTarget[target];
            if (blocker == null) {
                blocker = new Blocker(targets.actors[target], targets.hulls[target], null);
                byTarget[target] = blocker;
            }
            found.add(blocker);
        }
    }

    private void addResting(RestingIndex index, int count) {
        for (int i = 0; i < count; i++) {
            Blocker blocker = byRestingActor.get(index.found(i));
            if (blocker == null) {
                blocker = new Blocker(index.found(i), index.foundHull(i), null);
                byRestingActor.put(blocker.actor, blocker);
            }
            found.add(blocker);
        }
    }
}
