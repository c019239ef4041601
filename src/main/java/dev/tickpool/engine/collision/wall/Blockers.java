package dev.tickpool.engine.collision.wall;

import dev.tickpool.engine.actor.Actor;
import dev.tickpool.engine.actor.ActorType;
import dev.tickpool.engine.body.BodyColumns;
import dev.tickpool.engine.collision.shape.Hull;
import dev.tickpool.engine.collision.shape.TargetGrid;
import dev.tickpool.engine.collision.shape.Targets;
import dev.tickpool.engine.collision.shape.Vector;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** All that blocks one type in this move, by place. */
final class Blockers {
    private final Targets targets = new Targets();
    private final TargetGrid grid = new TargetGrid(targets);
    private final List<Blocker> found = new ArrayList<>();
    /** Made when a mover first comes near. */
    private @Nullable Blocker[] byTarget = {};
    /** For a type that blocks itself. */
    private int[] targetOfRow = {};

    private Set<ActorType> peers = Set.of();

    /**
     * False if there are no blockers. Peers, which the mover blocks in turn, stand still: where their move ended if
     * they have moved, or else where it begins.
     */
    boolean load(ActorType mover, List<ActorType> types, Set<ActorType> newPeers, Set<ActorType> moved) {
        peers = newPeers;
        targets.clear();
        for (ActorType type : types) {
            int first = targets.size;
            targets.addAll(type);
            if (type == mover && targetOfRow.length < mover.bodies().capacity()) {
                targetOfRow = new int[mover.bodies().capacity()];
            }
            for (int target = first; peers.contains(type) && target < targets.size; target++) {
                targets.hulls[target].stand(moved.contains(type));
                if (type == mover) {
                    targetOfRow[targets.actors[target].row()] = target;
                }
            }
        }
        if (byTarget.length < targets.size) {
            byTarget = new Blocker[targets.actors.length];
        }
        Arrays.fill(byTarget, null);
        if (targets.size > 0) {
            grid.build(mover);
        }
        return targets.size > 0;
    }

    /** Whether any blocker is near the row's step. Most rows have none, and are asked straight from their columns. */
    boolean anyNear(BodyColumns bodies, int row, double reach) {
        double stepX = bodies.x().steps()[row] / 2;
        double stepY = bodies.y().steps()[row] / 2;
        double x = bodies.x().position().get(row) + stepX;
        double y = bodies.y().position().get(row) + stepY;
        double halfX = reach + Math.abs(stepX);
        double halfY = reach + Math.abs(stepY);
        return grid.mayFind(x - halfX, x + halfX, y - halfY, y + halfY) != 0
                && grid.probe(x - halfX, x + halfX, y - halfY, y + halfY) > 0;
    }

    /** The blockers that the hull may touch on a straight way, in no order. The list is good until the next call. */
    List<Blocker> along(Hull hull, Vector from, Vector to) {
        int count = grid.probe(
                Math.min(from.x(), to.x()) - hull.reachX(-1) - hull.radius,
                Math.max(from.x(), to.x()) + hull.reachX(1) + hull.radius,
                Math.min(from.y(), to.y()) - hull.reachY(-1) - hull.radius,
                Math.max(from.y(), to.y()) + hull.reachY(1) + hull.radius);
        found.clear();
        for (int i = 0; i < count; i++) {
            int target = grid.found[i];
            Blocker blocker = byTarget[target];
            if (blocker == null) {
                Actor actor = targets.actors[target];
                blocker = new Blocker(actor, targets.hulls[target], peers.contains(actor.type()));
                byTarget[target] = blocker;
            }
            found.add(blocker);
        }
        return found;
    }

    /** For a type that blocks itself: puts this actor at its move's end, where the actors that move after it will meet it. */
    void moved(Actor actor) {
        int target = targetOfRow[actor.row()];
        targets.hulls[target].load(actor);
        targets.hulls[target].stand(true);
        byTarget[target] = null;
        if (actor.type().bodies().paths().of(actor.row()) != null) {
            targets.enclose(target);
            grid.file(target);
        }
    }
}
