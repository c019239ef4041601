package dev.tickpool.engine.collision.contact;

import dev.tickpool.engine.actor.Actor;
import dev.tickpool.engine.actor.ActorType;
import dev.tickpool.engine.actor.MoveObserver;
import dev.tickpool.engine.actor.Types;
import dev.tickpool.engine.actor.UsedChannels;
import dev.tickpool.engine.body.AxisColumns;
import dev.tickpool.engine.body.BodyColumns;
import dev.tickpool.engine.body.RowSet;
import dev.tickpool.engine.collision.shape.Hull;
import dev.tickpool.engine.collision.shape.RestingIndex;
import dev.tickpool.engine.collision.shape.TargetGrid;
import dev.tickpool.engine.collision.shape.Targets;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.TreeSet;

/**
 * Picks the pairs that may touch. Each type in turn is streamed, straight from its columns, past the targets: the
 * actors that it collides with and that have not moved yet. If one of two types has a {@link RestingIndex}, the other
 * searches that instead.
 */
public final class BroadPhase implements MoveObserver {
    /** Takes a pair that may touch. The target's hull is from before the move, and the probe has not moved yet. */
    @FunctionalInterface
    interface Candidates {
        void examine(Actor probe, Actor target, Hull targetHull);
    }

    /** Up to this many targets, a pass for each is quicker than a grid. */
    private static final int FEW_TARGETS = 4;
    /** From this many rows on, it pays to ask first whether any of them is near at all. */
    private static final int MANY_ROWS = 64;
    /** A grid made to fit the probes is quicker for each than an index, and from this many on repays its making. */
    private static final int MOST_PROBES_PER_RESTING = 16;

    private final Types types;
    private final Candidates candidates;
    private final Hull probeHull = new Hull();
    /** By a type's index, as is {@code moved}. */
    private PartnerTargets[] byType = {};

    private boolean[] moved = {};
    private long move;

    // Of the type that is moving. Its targets may also hold actors of partners that it does not want.
    private final BitSet wanted = new BitSet();
    private Targets targets = new Targets();
    private TargetGrid grid = new TargetGrid(targets);

    private int[] nearRows = {};
    private int version;
    /** Whether any life has had other channels than its type, so that partners are not enough to go by. */
    private boolean varied;

    public BroadPhase(Types types, Candidates candidates) {
        this.types = types;
        this.candidates = candidates;
    }

    public void beginMove() {
        if (version != types.channelsVersion()) {
            matchChannels();
        }
        Arrays.fill(moved, false);
        move++;
    }

    @Override
    public boolean beforeType(ActorType type) {
        PartnerTargets shared = byType[type.index()];
        wanted.clear();
        for (int i = 0; i < shared.partners.size(); i++) {
            ActorType partner = shared.partners.get(i);
            if (!moved[partner.index()]
                    && partner.activeCount() > 0
                    && !searchedIndex(type, partner)
                    && !searchedIndex(partner, type)) {
                wanted.set(partner.index());
            }
        }
        moved[type.index()] = true;
        if (wanted.isEmpty()) {
            return false;
        }
        shared.load(wanted, move);
        targets = shared.targets;
        grid = shared.grid;
        if (targets.size > FEW_TARGETS) {
            shared.fitGridTo(type);
        }
        RowSet bent = type.bodies().paths().rows();
        for (int row = targets.size == 0 ? -1 : bent.next(0); row >= 0; row = bent.next(row + 1)) {
            probeAlongPath(type.actorAt(row));
        }
        return targets.size > 0;
    }

    @Override
    public void beforeBlock(ActorType type, int from, int to) {
        if (targets.size > FEW_TARGETS) {
            for (int at = 0, near = sift(type, from, to); at < near; at++) {
                probe(type, nearRows[at]);
            }
        } else {
            for (int target = 0; target < targets.size; target++) {
                scan(type, from, to, target);
            }
        }
    }

    /** Offers all pairs of two types that have not moved yet. False, with none offered, if no index is worth a search. */
    private boolean searchedIndex(ActorType resting, ActorType probing) {
        if (resting == probing || probing.activeCount() / MOST_PROBES_PER_RESTING > resting.activeCount()) {
            return false;
        }
        RestingIndex index = RestingIndex.of(resting);
        if (!index.isReady(resting.activeCount())) {
            index.missed(resting.activeCount());
            return false;
        }
        RowSet rows = probing.bodies().active();
        for (int from = rows.next(0), to; from >= 0; from = rows.next(to)) {
            to = rows.endOfRun(from);
            search(index, probing, from, to);
        }
        RowSet bent = probing.bodies().paths().rows();
        for (int row = bent.next(0); row >= 0; row = bent.next(row + 1)) {
            search(index, probing.actorAt(row));
        }
        return true;
    }

    /** For the rows that go straight. Most are near nothing, which their columns are enough to tell. */
    private void search(RestingIndex index, ActorType type, int from, int to) {
        double[] xs = type.bodies().x().position().values();
        double[] ys = type.bodies().y().position().values();
        double[] stepsX = type.bodies().x().steps();
        double[] stepsY = type.bodies().y().steps();
        double reach = type.reach();
        for (int row = from; row < to; row++) {
            double halfX = reach + Math.abs(stepsX[row]);
            double halfY = reach + Math.abs(stepsY[row]);
            if (index.mayFind(xs[row] - halfX, xs[row] + halfX, ys[row] - halfY, ys[row] + halfY)
                    && type.bodies().paths().of(row) == null) {
                search(index, type.actorAt(row));
            }
        }
    }

    private void search(RestingIndex index, Actor probe) {
        probeHull.load(probe);
        int count = index.search(
                probeHull.sideX(-1) - probeHull.radius,
                probeHull.sideX(1) + probeHull.radius,
                probeHull.sideY(-1) - probeHull.radius,
                probeHull.sideY(1) + probeHull.radius);
        for (int i = 0; i < count; i++) {
            offer(probe, index.found(i), index.foundHull(i));
        }
    }

    private void scan(ActorType type, int from, int to, int target) {
        BodyColumns bodies = type.bodies();
        double centreX = (targets.minX[target] + targets.maxX[target]) / 2;
        double centreY = (targets.minY[target] + targets.maxY[target]) / 2;
        double reachX = (targets.maxX[target] - targets.minX[target]) / 2 + type.reach();
        double reachY = (targets.maxY[target] - targets.minY[target]) / 2 + type.reach();
        if (to - from >= MANY_ROWS && closest(bodies, from, to, centreX, centreY) > reachX + reachY) {
            return;
        }
        double[] xs = bodies.x().position().values();
        double[] ys = bodies.y().position().values();
        double[] stepsX = bodies.x().steps();
        double[] stepsY = bodies.y().steps();
        for (int row = from; row < to; row++) {
            if (Math.abs(xs[row] - centreX) <= reachX + Math.abs(stepsX[row])
                    && Math.abs(ys[row] - centreY) <= reachY + Math.abs(stepsY[row])) {
                offerStep(type, row, target);
            }
        }
    }

    /** No row comes closer to the point than this, along x and y together. With no branch, the JVM vectorises it. */
    private static double closest(BodyColumns bodies, int from, int to, double x, double y) {
        double[] xs = bodies.x().position().values();
        double[] ys = bodies.y().position().values();
        double[] stepsX = bodies.x().steps();
        double[] stepsY = bodies.y().steps();
        double closest = Double.POSITIVE_INFINITY;
        for (int row = from; row < to; row++) {
            double alongX = Math.abs(xs[row] - x) - Math.abs(stepsX[row]);
            closest = Math.min(closest, alongX + Math.abs(ys[row] - y) - Math.abs(stepsY[row]));
        }
        return closest;
    }

    /** Lists the rows that are worth a probe in {@code nearRows}, and gives their number. Most are in empty cells. */
    private int sift(ActorType type, int from, int to) {
        if (nearRows.length < to - from) {
            nearRows = new int[2 * (to - from)];
        }
        double[] xs = type.bodies().x().position().values();
        double[] ys = type.bodies().y().position().values();
        double[] stepsX = type.bodies().x().steps();
        double[] stepsY = type.bodies().y().steps();
        double reach = type.reach();
        int[] rows = nearRows;
        int near = 0;
        for (int row = from; row < to; row++) {
            double x = xs[row] + stepsX[row] / 2;
            double y = ys[row] + stepsY[row] / 2;
            double halfX = reach + Math.abs(stepsX[row]) / 2;
            double halfY = reach + Math.abs(stepsY[row]) / 2;
            rows[near] = row;
            near += grid.mayFind(x - halfX, x + halfX, y - halfY, y + halfY);
        }
        return near;
    }

    private void probe(ActorType type, int row) {
        AxisColumns x = type.bodies().x();
        AxisColumns y = type.bodies().y();
        int count = grid.probe(
                Math.min(x.position().get(row), x.next(row)) - type.reach(),
                Math.max(x.position().get(row), x.next(row)) + type.reach(),
                Math.min(y.position().get(row), y.next(row)) - type.reach(),
                Math.max(y.position().get(row), y.next(row)) + type.reach());
        for (int i = 0; i < count; i++) {
            offerStep(type, row, grid.found[i]);
        }
    }

    private void probeAlongPath(Actor actor) {
        probeHull.load(actor);
        double left = probeHull.sideX(-1) - probeHull.radius;
        double right = probeHull.sideX(1) + probeHull.radius;
        double bottom = probeHull.sideY(-1) - probeHull.radius;
        double top = probeHull.sideY(1) + probeHull.radius;
        if (targets.size > FEW_TARGETS) {
            for (int i = 0, count = grid.probe(left, right, bottom, top); i < count; i++) {
                offer(actor, grid.found[i]);
            }
        } else {
            for (int target = 0; target < targets.size; target++) {
                if (targets.overlaps(target, left, right, bottom, top)) {
                    offer(actor, target);
                }
            }
        }
    }

    /** The step of a row that has a path says nothing of where it goes. */
    private void offerStep(ActorType type, int row, int target) {
        if (type.bodies().paths().of(row) == null) {
            offer(type.actorAt(row), target);
        }
    }

    private void offer(Actor probe, int target) {
        if (wanted.get(targets.actors[target].type().index())) {
            offer(probe, targets.actors[target], targets.hulls[target]);
        }
    }

    private void offer(Actor probe, Actor other, Hull otherHull) {
        // Within one type each pair comes up twice.
        if (probe.collisionEnabled()
                && (probe.type() != other.type() || probe.id() < other.id())
                && (!varied || isTested(probe, other))) {
            candidates.examine(probe, other, otherHull);
        }
    }

    /** Walls finds the contacts of a pair of which one blocks the other. */
    private static boolean isTested(Actor one, Actor other) {
        return (one.hits(other) || other.hits(one)) && !one.isBlockedBy(other) && !other.isBlockedBy(one);
    }

    private static boolean isAlwaysLeftToWalls(ActorType one, ActorType other) {
        return !one.usedChannels().varied()
                && !other.usedChannels().varied()
                && (one.mayBeBlockedBy(other) || other.mayBeBlockedBy(one));
    }

    private void matchChannels() {
        version = types.channelsVersion();
        byType = new PartnerTargets[types.version()];
        moved = new boolean[types.version()];
        var on = new HashMap<String, List<ActorType>>();
        var hitting = new HashMap<String, List<ActorType>>();
        for (ActorType type : types.all()) {
            UsedChannels used = type.usedChannels();
            varied |= used.varied();
            for (String channel : used.on()) {
                on.computeIfAbsent(channel, _ -> new ArrayList<>()).add(type);
            }
            for (String channel : used.hits()) {
                hitting.computeIfAbsent(channel, _ -> new ArrayList<>()).add(type);
            }
        }
        var byPartners = new HashMap<List<ActorType>, PartnerTargets>();
        for (ActorType type : types.all()) {
            var found = new TreeSet<>(Comparator.comparing(ActorType::name));
            UsedChannels used = type.usedChannels();
            used.on().forEach(channel -> found.addAll(hitting.getOrDefault(channel, List.of())));
            used.hits().forEach(channel -> found.addAll(on.getOrDefault(channel, List.of())));
            found.removeIf(other -> isAlwaysLeftToWalls(type, other));
            byType[type.index()] = byPartners.computeIfAbsent(List.copyOf(found), PartnerTargets::new);
        }
    }
}
