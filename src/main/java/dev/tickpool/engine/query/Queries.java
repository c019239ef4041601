package dev.tickpool.engine.query;

import dev.tickpool.engine.actor.Actor;
import dev.tickpool.engine.actor.ActorType;
import dev.tickpool.engine.actor.Found;
import dev.tickpool.engine.collision.shape.Hull;
import dev.tickpool.engine.collision.shape.RestingIndex;
import dev.tickpool.engine.collision.shape.SweptPair;
import dev.tickpool.engine.error.Refusal;
import dev.tickpool.engine.spec.Shape;
import dev.tickpool.text.Words;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** Answers where actors are. What it gives in a {@link Found} is good until the next query. */
public final class Queries {
    private static final Comparator<RayHit> NEAREST_FIRST = Comparator.comparingDouble(RayHit::distance)
            .thenComparingLong(hit -> hit.actor().id());

    /** Covers rounding, which grows with the way's length, and the gap at which a capsule counts as touching. */
    private static final double MARGIN = 1e-6;

    private final List<QueryGrid> grids = new ArrayList<>();
    private final ProximitySearch search = new ProximitySearch();
    private final SweptPair sweep = new SweptPair();
    private final Found touched = new Found();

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
            grids.get(i).afterMove();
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
        forEachTouched(kind, ignored, actor -> hits.add(hitOn(actor, ray)));
        hits.sort(NEAREST_FIRST);
        return hits;
    }

    /** Where the sweep, which has just been tested, meets the actor. */
    private RayHit hitOn(Actor actor, Ray ray) {
        return new RayHit(actor, sweep.time() * ray.length(), sweep.impactOnA());
    }

    /**
     * The first collider that a shape touches as its position follows the ray; a tie goes to the lower id.
     *
     * @param angle that of a shape that turns, which it keeps all the way
     */
    public @Nullable RayHit shapeCast(Shape shape, double angle, Ray ray, Kind kind, Predicate<Actor> ignored) {
        RayHit first = null;
        Found met = touchedBy(shape, angle, ray, kind, ignored);
        for (int i = 0; i < met.size(); i++) {
            touches(met.get(i));
            var hit = hitOn(met.get(i), ray);
            if (first == null || NEAREST_FIRST.compare(hit, first) < 0) {
                first = hit;
            }
        }
        return first;
    }

    /** The actors whose colliders touch a shape, in spawn order. */
    public Found overlap(Shape shape, double angle, double x, double y, double z, Kind kind, @Nullable Actor except) {
        Found met = touchedBy(shape, angle, new Ray(x, y, z, 0, 0, 0), kind, actor -> actor == except);
        met.sort();
        return met;
    }

    /** In no order. It leaves the shape loaded as the sweep's a. */
    private Found touchedBy(Shape shape, double angle, Ray ray, Kind kind, Predicate<Actor> ignored) {
        sweep.a().loadPoint(ray.x(), ray.y(), ray.z(), ray.dx(), ray.dy(), ray.dz());
        sweep.a().takeShape(shape, angle);
        touched.clear();
        forEachTouched(kind, ignored, touched::add);
        return touched;
    }

    /** Gives each actor that the sweep's a touches on its way, while the sweep still holds that test. */
    private void forEachTouched(Kind kind, Predicate<Actor> ignored, Consumer<Actor> action) {
        search.kind = kind;
        for (ActorType type : kind.members()) {
            if (type.shape() != null) {
                Found near = near(sweep.a(), type, kind);
                for (int i = 0; i < near.size(); i++) {
                    Actor actor = near.get(i);
                    if (actor.collisionEnabled() && !ignored.test(actor) && touches(actor)) {
                        action.accept(actor);
                    }
                }
            }
        }
    }

    /** Those of a type that the hull may touch on its way. */
    private Found near(Hull hull, ActorType type, Kind kind) {
        RestingIndex index = RestingIndex.of(type);
        if (!index.isReady(0)) {
            Found near = nearMiddle(hull, type);
            index.missed(near.size());
            return near;
        }
        search.found.clear();
        for (int i = 0, count = index.searchAlong(hull); i < count; i++) {
            if (kind.includes(index.found(i))) {
                search.found.add(index.found(i));
            }
        }
        return search.found;
    }

    /** Those of a type that are close enough to the middle of the hull's way to touch it somewhere. */
    private Found nearMiddle(Hull hull, ActorType type) {
        double x = hull.x + hull.dx / 2;
        double y = hull.y + hull.dy / 2;
        double halfWay = Math.sqrt(hull.dx * hull.dx + hull.dy * hull.dy) / 2;
        // A type's reach is along x or y, and a box's corner is further away.
        double radius = halfWay + hull.extent() + Math.sqrt(2) * type.reach();
        search.forAllInCircle(x, y, radius + MARGIN * (1 + radius + Math.abs(x) + Math.abs(y)));
        grids.get(type.index()).search(search);
        return search.found;
    }

    private boolean touches(Actor actor) {
        sweep.b().loadAtRest(actor);
        return sweep.test();
    }

    private void search(Kind kind) {
        search.kind = kind;
        for (ActorType type : kind.members()) {
            grids.get(type.index()).search(search);
        }
    }
}
