package dev.tickpool.engine.path.walk;

import dev.tickpool.engine.actor.Actor;
import dev.tickpool.engine.actor.ActorType;
import dev.tickpool.engine.actor.ByActor;
import dev.tickpool.engine.actor.Found;
import dev.tickpool.engine.actor.Types;
import dev.tickpool.engine.path.Level;
import dev.tickpool.engine.path.ground.Footprint;
import dev.tickpool.engine.path.ground.Place;
import dev.tickpool.engine.query.Kind;
import dev.tickpool.engine.query.Queries;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** The actors that walkers step round when they meet them, as they move too much to be part of a level. */
final class Crowd implements Level.LeftOut {
    private final Types types;
    private final Queries queries;
    private final double dt;
    private final ByActor<Walk> walks;
    private final IdentityHashMap<ActorType, Kind> kinds = new IdentityHashMap<>();
    private final Set<Actor> chased = Collections.newSetFromMap(new IdentityHashMap<>());

    Crowd(Types types, Queries queries, ByActor<Walk> walks, int tickRate) {
        dt = 1.0 / tickRate;
        this.types = types;
        this.queries = queries;
        this.walks = walks;
    }

    /** Notes whom the walks of this tick are after. */
    void chasedBy(List<Walk> all) {
        chased.clear();
        Actor last = null;
        for (Walk walk : all) {
            Actor quarry = walk.quarry();
            if (quarry != null && quarry != last) {
                chased.add(quarry);
                last = quarry;
            }
        }
    }

    @Override
    public boolean anyOf(ActorType type) {
        return type.mayBeBlocked();
    }

    /** A door or a lift is stopped by nothing, and so is always part of the level. */
    @Override
    public boolean includes(Actor actor) {
        if (actor.blockedBy().isEmpty()) {
            return false;
        }
        Walk walk = walkOf(actor);
        boolean moves = walk == null ? actor.speed() != 0 : !(walk.gait().follow() && walk.isThere());
        return (moves && !actor.ownTime().frozen()) || chased.contains(actor);
    }

    @Nullable
    Walk walkOf(Actor actor) {
        Walk walk = walks.get(actor);
        return walk != null && walk.isWalking() ? walk : null;
    }

    /** Those that a walker could touch within a distance, nearest first, apart from the one that it is after. */
    List<Neighbour> around(Walk walk, Place here, double distance) {
        Actor walker = walk.actor();
        Footprint own = walk.level().footprint();
        var near = new ArrayList<Neighbour>();
        for (ActorType type : walk.level().kind().members()) {
            if (anyOf(type)) {
                double range = distance + own.reach() + Math.sqrt(2) * type.reach();
                Kind kind = kinds.computeIfAbsent(type, _ -> Kind.ofType(types, type.name()));
                Found found = queries.within(here.x(), here.y(), walker.z(), range, kind, walker);
                for (int i = 0; i < found.size(); i++) {
                    if (mayBlock(found.get(i), walk)) {
                        near.add(new Neighbour(found.get(i), own, dt));
                    }
                }
            }
        }
        near.sort(Comparator.comparingDouble(
                other -> here.distanceTo(other.actor().x(), other.actor().y())));
        return near;
    }

    /** Whether there can be any for walkers on this level. */
    boolean concerns(Level level) {
        for (ActorType type : level.kind().members()) {
            if (anyOf(type)) {
                return true;
            }
        }
        return false;
    }

    private static boolean mayBlock(Actor other, Walk walk) {
        return other != walk.quarry()
                && other.collisionEnabled()
                && !other.blockedBy().isEmpty()
                && walk.actor().isBlockedBy(other);
    }
}
