package dev.tickpool.api;

import java.util.Collection;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The world as Java code sees it. Only Tickpool implements it. */
public interface World {
    long tick();

    /** In seconds. */
    double time();

    /** The scenario's {@code params}. */
    Map<String, @Nullable Object> params();

    /** The scenario's {@code tables} by name: unmodifiable rows, whose numbers are each a Long or a Double. */
    Map<String, List<Map<String, @Nullable Object>>> tables();

    /** The scenario's Tiled map; null if it has none. */
    @Nullable
    TiledMap map();

    /** Spawns from the type's only world pool; null if that refuses. */
    @Nullable
    Actor spawn(String type, SpawnOptions options);

    Pool pool(String name);

    /** The actor with this id, while that life lasts. */
    @Nullable
    Actor get(long id);

    @Nullable
    Actor find(String name);

    /** The active actors of a type, in spawn order. */
    default List<Actor> all(String type) {
        return all(ActorKind.type(type));
    }

    List<Actor> all(ActorKind kind);

    /** The nearest other actor of a type. */
    default @Nullable Actor nearest(Actor from, String type) {
        return nearest(from, ActorKind.type(type));
    }

    @Nullable
    Actor nearest(Point from, ActorKind kind);

    /** The other actors of a type within a distance, in spawn order. */
    default List<Actor> within(Actor from, double radius, String type) {
        return within(from, radius, ActorKind.type(type));
    }

    List<Actor> within(Point from, double radius, ActorKind kind);

    /** The first collider that the shape touches on a straight way. One that it touches at the start is at distance 0. */
    default @Nullable CastHit shapeCast(QueryShape shape, Point from, Point to, ActorKind kind) {
        return shapeCast(shape, from, to, kind, List.of());
    }

    /** The same, passing through some actors. */
    @Nullable
    CastHit shapeCast(QueryShape shape, Point from, Point to, ActorKind kind, Collection<Actor> ignore);

    /** The actors whose colliders touch the shape, in spawn order. */
    List<Actor> overlap(QueryShape shape, Point at, ActorKind kind);

    /** The points of a shortest way that keeps a radius clear of the channels, with both ends, or null if there is none. */
    @Nullable
    List<Point> findPath(Point from, Point to, double radius, List<String> blockedBy);

    /** Has the engine walk an actor to a point, or after another actor, round all that blocks its collider. */
    Navigation navigate(Actor actor, Point target, WalkOptions options);

    /** What the actor is attached to. */
    @Nullable
    Actor parentOf(Actor actor);

    /** Slows or speeds the actor and its components for the rest of its life: from 0, which freezes it, to 1,000. */
    void setTimeScale(Actor actor, double scale);

    /** 1, unless it has been set in this life. */
    double timeScale(Actor actor);

    /** The next number in [0, 1) of the stream that is {@code Math.random} to scripts. */
    double random();

    void addMetric(String name, double by);

    void setMetric(String name, double value);

    void log(String text);

    /** Stops the world once this tick is over. */
    void stop(String reason);
}
