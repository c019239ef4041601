package dev.tickpool.api;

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
    List<Actor> all(String type);

    /** The nearest other actor of a type. */
    @Nullable
    Actor nearest(Actor from, String type);

    /** The other actors of a type within a distance, in spawn order. */
    List<Actor> within(Actor from, double radius, String type);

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
