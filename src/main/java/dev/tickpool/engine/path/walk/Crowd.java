package dev.tickpool.engine.path.walk;

import dev.tickpool.engine.actor.Actor;
import dev.tickpool.engine.actor.ActorType;
import dev.tickpool.engine.actor.ByActor;
import dev.tickpool.engine.actor.Found;
import dev.tickpool.engine.actor.Types;
import dev.tickpool.engine.path.Level;
import dev.tickpool.engine.path.ground.Footprint;
import dev.tickpool.engine.path.ground.Outlines;
import dev.tickpool.engine.path.ground.Place;
import dev.tickpool.engine.path.ground.Side;
import dev.tickpool.engine.query.Kind;
import dev.tickpool.engine.query.Queries;
import java.util.Collections;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** The actors that walkers step round when they meet them, as they move too much to be part of a level. */
final class Crowd implements Level.LeftOut {
    private final Types types;
    private final Queries queries;
    private final ByActor<Walk> walks;
    private final Map<ActorType, Kind> kinds = new IdentityHashMap<>();
    private final Set<Actor> chased = Collections.newSetFromMap(new IdentityHashMap<>());

    Crowd(Types types, Queries queries, ByActor<Walk> walks) {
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
        return !actor.blockedBy().isEmpty() && (actor.speed() != 0 || walkOf(actor) != null || chased.contains(actor));
    }

    @Nullable
    Walk walkOf(Actor actor) {
        Walk walk = walks.get(actor);
        return walk != null && walk.isWalking() ? walk : null;
    }

    /** The nearest of them that a walker would run into on its way to a place, apart from the one that it is after. */
    @Nullable
    Actor inTheWay(Walk walk, Place here, Place ahead) {
        Actor walker = walk.actor();
        Footprint own = walk.level().footprint();
        Actor nearest = null;
        double least = Double.POSITIVE_INFINITY;
        for (ActorType type : walk.level().kind().members()) {
            if (!anyOf(type)) {
                continue;
            }
            double range = here.distanceTo(ahead) + own.reach() + Math.sqrt(2) * type.reach();
            Kind kind = kinds.computeIfAbsent(type, _ -> Kind.ofType(types, type.name()));
            Found found = queries.within(here.x(), here.y(), walker.z(), range, kind, walker);
            for (int i = 0; i < found.size(); i++) {
                Actor other = found.get(i);
                double distance = here.distanceTo(other.x(), other.y());
                if (distance < least && mayBlock(other, walk) && !isClear(outline(other, own), here, ahead)) {
                    nearest = other;
                    least = distance;
                }
            }
        }
        return nearest;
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

    static List<Side> outline(Actor other, Footprint walker) {
        return Outlines.of(Objects.requireNonNull(other.shape()), other.x(), other.y(), other.angle(), walker);
    }

    static boolean isClear(List<Side> outline, Place from, Place to) {
        for (Side side : outline) {
            if (side.blocks(from.x(), from.y(), to.x(), to.y())) {
                return false;
            }
        }
        return true;
    }
}
