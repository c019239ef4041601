package dev.tickpool.engine.path;

import dev.tickpool.engine.actor.Actor;
import dev.tickpool.engine.actor.ActorType;
import dev.tickpool.engine.path.graph.Graph;
import dev.tickpool.engine.path.ground.Footprint;
import dev.tickpool.engine.path.ground.Ground;
import dev.tickpool.engine.path.ground.Outlines;
import dev.tickpool.engine.path.ground.Side;
import dev.tickpool.engine.query.Kind;
import dev.tickpool.engine.spec.Shape;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** The colliders on some channels as one footprint meets them, kept in step with the world's actors. */
public final class Level {
    /** Which actors do not count as obstacles. */
    public interface LeftOut {
        /** False promises that none of the type's are, which spares a look at each. */
        boolean anyOf(ActorType type);

        boolean includes(Actor actor);
    }

    private record Obstacle(long id, Shape shape, double x, double y, double angle, List<Side> sides) {
        boolean isStill(Actor actor) {
            return x == actor.x()
                    && y == actor.y()
                    && shape.equals(actor.shape())
                    && (angle == actor.angle() || !shape.turns());
        }
    }

    /** One type's obstacles in spawn order, as of a {@link ActorType#restStamp}. */
    private record Known(long stamp, List<Obstacle> obstacles) {}

    private static final Known UNKNOWN = new Known(ActorType.MOVING, List.of());

    private final Footprint footprint;
    private final Kind kind;
    private final Graph graph = new Graph();
    private final Map<ActorType, Known> known = new LinkedHashMap<>();
    private final List<Side> removed = new ArrayList<>();
    private final List<Side> added = new ArrayList<>();
    private long changes;

    public Level(Footprint footprint, Kind kind) {
        this.footprint = footprint;
        this.kind = kind;
    }

    public Footprint footprint() {
        return footprint;
    }

    public Kind kind() {
        return kind;
    }

    public Graph graph() {
        return graph;
    }

    public Ground ground() {
        return graph.ground();
    }

    /** Rises whenever an obstacle comes, goes or moves. */
    public long changes() {
        return changes;
    }

    public void update(LeftOut leftOut) {
        for (ActorType type : kind.members()) {
            known.putIfAbsent(type, UNKNOWN);
        }
        known.replaceAll((type, old) -> {
            long stamp = leftOut.anyOf(type) ? ActorType.MOVING : type.restStamp();
            return stamp != ActorType.MOVING && stamp == old.stamp()
                    ? old
                    : new Known(stamp, compare(type, old.obstacles(), leftOut));
        });
        if (!removed.isEmpty() || !added.isEmpty()) {
            changes++;
            graph.change(removed, added);
            removed.clear();
            added.clear();
        }
    }

    /** Gives the type's obstacles as they are now, and notes the sides that differ. */
    private List<Obstacle> compare(ActorType type, List<Obstacle> old, LeftOut leftOut) {
        var now = new ArrayList<Obstacle>(old.size());
        var rest = new ArrayDeque<>(old);
        type.roster().forEach(actor -> {
            Shape shape = actor.shape();
            if (shape == null || !actor.collisionEnabled() || !kind.includes(actor) || leftOut.includes(actor)) {
                return;
            }
            while (!rest.isEmpty() && rest.element().id() < actor.id()) {
                removed.addAll(rest.remove().sides());
            }
            if (!rest.isEmpty()
                    && rest.element().id() == actor.id()
                    && rest.element().isStill(actor)) {
                now.add(rest.remove());
            } else {
                List<Side> sides = Outlines.of(actor, footprint);
                now.add(new Obstacle(actor.id(), shape, actor.x(), actor.y(), actor.angle(), sides));
                added.addAll(sides);
            }
        });
        rest.forEach(gone -> removed.addAll(gone.sides()));
        return now;
    }
}
