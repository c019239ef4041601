package dev.tickpool.engine.query;

import dev.tickpool.engine.actor.Actor;
import dev.tickpool.engine.actor.ActorType;
import dev.tickpool.engine.actor.Found;
import dev.tickpool.engine.body.RowSet;
import dev.tickpool.engine.collision.shape.SweptPair;
import dev.tickpool.engine.error.Refusal;
import dev.tickpool.text.Words;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** Answers where actors are. What it gives in a {@link Found} is good until the next query. */
public final class Queries {
    private static final Comparator<RayHit> NEAREST_FIRST = Comparator.comparingDouble(RayHit::distance)
            .thenComparingLong(hit -> hit.actor().id());

    private final List<QueryGrid> grids = new ArrayList<>();
    private final ProximitySearch search = new ProximitySearch();
    private final SweptPair sweep = new SweptPair();

    /** Types are added in the order of their indices. */
    public void addType(ActorType type) {
        grids.add(new QueryGrid(type));
    }

    /** The actor was spawned, returned or moved by hand. */
    public void changed(Actor actor) {
        grids.get(actor.type().index()).changed(actor);
    }

    public void allMoved() {
        for (int i = 0; i < grids.size(); i++) {
            grids.get(i).invalidate();
        }
    }

    public Found all(Kind kind) {
        search.found.clear();
        for (ActorType type : kind.members()) {
            type.roster().forEach(actor -> {
                if (kind.includes(actor)) {
                    search.found.add(actor);
                }
            });
        }
        if (kind.members().length > 1) {
            search.found.sort();
        }
        return search.found;
    }

    public @Nullable Actor nearest(double x, double y, double z, Kind kind, @Nullable Actor except) {
        search.forNearest(x, y, z, except);
        search(kind);
        return search.nearest;
    }

    public Found within(double x, double y, double z, double radius, Kind kind, @Nullable Actor except) {
        if (!(radius >= 0)) {
            throw Refusal.invalid("within's radius must be 0 or more, but is " + Words.number(radius));
        }
        search.forAllWithin(x, y, z, radius, except);
        search(kind);
        search.found.sort();
        return search.found;
    }

    /** Each collider that the ray meets, the nearest first; a tie goes to the lower id. */
    public List<RayHit> raycast(Ray ray, Kind kind, Predicate<Actor> ignored) {
        var hits = new ArrayList<RayHit>();
        sweep.a().loadPoint(ray.x(), ray.y(), ray.z(), ray.dx(), ray.dy(), ray.dz());
        for (ActorType type : kind.members()) {
            RowSet rows = type.bodies().active();
            for (int row = type.shape() == null ? -1 : rows.next(0); row >= 0; row = rows.next(row + 1)) {
                Actor actor = type.actorAt(row);
                sweep.b().loadAtRest(actor);
                if (actor.collisionEnabled() && kind.includes(actor) && sweep.test() && !ignored.test(actor)) {
                    hits.add(new RayHit(actor, sweep.time() * ray.length(), sweep.impactOnA()));
                }
            }
        }
        hits.sort(NEAREST_FIRST);
        return hits;
    }

    private void search(Kind kind) {
        search.kind = kind;
        for (ActorType type : kind.members()) {
            grids.get(type.index()).search(search);
        }
    }
}
