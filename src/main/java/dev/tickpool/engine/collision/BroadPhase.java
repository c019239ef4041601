package dev.tickpool.engine.collision;

import dev.tickpool.engine.actor.Actor;
import dev.tickpool.engine.actor.ActorType;
import dev.tickpool.engine.actor.Types;
import dev.tickpool.engine.body.Axis;
import dev.tickpool.engine.body.Bodies;
import dev.tickpool.engine.body.Doubles;
import dev.tickpool.engine.body.RowSet;
import dev.tickpool.engine.spec.ColliderSpec;
import java.util.Objects;
import java.util.function.BiConsumer;

/**
 * Picks the pairs that may touch. Of two types that collide, the one with fewer actors is gathered as targets, and the
 * other is streamed past them straight from its columns.
 */
final class BroadPhase {
    /** Up to this many targets, a pass for each is quicker than a grid. */
    private static final int FEW_TARGETS = 4;

    private static final int SAMPLES = 16;

    private final Types types;
    private final BiConsumer<Actor, Actor> candidates;
    private final Targets targets = new Targets();
    private final TargetGrid grid = new TargetGrid(targets);
    private ActorType[] colliders = {};
    private boolean[][] collide = {};
    private int version;

    BroadPhase(Types types, BiConsumer<Actor, Actor> candidates) {
        this.types = types;
        this.candidates = candidates;
    }

    void findCandidates() {
        if (version != types.version()) {
            matchChannels();
        }
        for (int probing = 0; probing < colliders.length; probing++) {
            ActorType type = colliders[probing];
            targets.clear();
            for (int other = 0; other < colliders.length && type.activeCount() > 0; other++) {
                int more = type.activeCount() - colliders[other].activeCount();
                if (collide[probing][other] && (more > 0 || (more == 0 && other <= probing))) {
                    targets.addAll(colliders[other]);
                }
            }
            if (targets.size > 0) {
                stream(type);
            }
        }
    }

    private void stream(ActorType type) {
        boolean few = targets.size <= FEW_TARGETS;
        if (!few) {
            grid.build(usualSide(type));
        }
        RowSet rows = type.bodies().active();
        for (int from = rows.next(0), to; from >= 0; from = rows.next(to)) {
            to = rows.endOfRun(from);
            if (few) {
                for (int target = 0; target < targets.size; target++) {
                    scan(type, from, to, target);
                }
            } else {
                probe(type, from, to);
            }
        }
    }

    private void scan(ActorType type, int from, int to, int target) {
        Axis x = type.bodies().x();
        Axis y = type.bodies().y();
        double centreX = (targets.minX[target] + targets.maxX[target]) / 2;
        double centreY = (targets.minY[target] + targets.maxY[target]) / 2;
        double reachX = (targets.maxX[target] - targets.minX[target]) / 2 + type.reach();
        double reachY = (targets.maxY[target] - targets.minY[target]) / 2 + type.reach();
        byte[] xs = x.position().bytes();
        byte[] ys = y.position().bytes();
        double[] stepsX = x.steps();
        double[] stepsY = y.steps();
        for (int row = from; row < to; row++) {
            if (Math.abs(Doubles.get(xs, row) - centreX) <= reachX + Math.abs(stepsX[row])
                    && Math.abs(Doubles.get(ys, row) - centreY) <= reachY + Math.abs(stepsY[row])) {
                offer(type.actorAt(row), targets.actors[target]);
            }
        }
    }

    private void probe(ActorType type, int from, int to) {
        byte[] xs = type.bodies().x().position().bytes();
        byte[] ys = type.bodies().y().position().bytes();
        double[] stepsX = type.bodies().x().steps();
        double[] stepsY = type.bodies().y().steps();
        for (int row = from; row < to; row++) {
            double x = Doubles.get(xs, row) + stepsX[row] / 2;
            double y = Doubles.get(ys, row) + stepsY[row] / 2;
            double halfX = type.reach() + Math.abs(stepsX[row]) / 2;
            double halfY = type.reach() + Math.abs(stepsY[row]) / 2;
            int count = grid.probe(x - halfX, x + halfX, y - halfY, y + halfY);
            for (int i = 0; i < count; i++) {
                offer(type.actorAt(row), targets.actors[grid.found[i]]);
            }
        }
    }

    private void offer(Actor probe, Actor target) {
        // Within one type each pair comes up twice.
        if (probe.collisionEnabled() && (probe.type() != target.type() || probe.id() < target.id())) {
            candidates.accept(probe, target);
        }
    }

    /** A side that holds the swept collider of nearly every actor of the type, judged from a few. */
    private static double usualSide(ActorType type) {
        Bodies bodies = type.bodies();
        double step = 0;
        int row = bodies.active().next(0);
        for (int i = 0; i < SAMPLES && row >= 0; i++) {
            step = Math.max(
                    step,
                    Math.abs(bodies.x().steps()[row]) + Math.abs(bodies.y().steps()[row]));
            row = bodies.active().next(row + 1 + type.activeCount() / SAMPLES);
        }
        return (2 * type.reach() + step) * 1.01;
    }

    private void matchChannels() {
        version = types.version();
        colliders = types.all().stream().filter(type -> type.shape() != null).toArray(ActorType[]::new);
        collide = new boolean[colliders.length][colliders.length];
        for (int i = 0; i < colliders.length; i++) {
            for (int j = 0; j < colliders.length; j++) {
                collide[i][j] = hits(colliders[i], colliders[j]) || hits(colliders[j], colliders[i]);
            }
        }
    }

    private static boolean hits(ActorType type, ActorType other) {
        ColliderSpec own = Objects.requireNonNull(type.spec().collider());
        return own.hits()
                .contains(Objects.requireNonNull(other.spec().collider()).channel());
    }
}
