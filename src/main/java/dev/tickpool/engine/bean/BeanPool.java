package dev.tickpool.engine.bean;

import dev.tickpool.api.ReturnCause;
import dev.tickpool.engine.actor.Spawn;
import dev.tickpool.engine.motion.Headings;
import dev.tickpool.engine.pool.Listeners;
import dev.tickpool.engine.pool.Pool;
import dev.tickpool.engine.spec.ColliderSizes;
import dev.tickpool.engine.spec.Corner;
import dev.tickpool.engine.spec.Shape;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BiConsumer;
import org.jspecify.annotations.Nullable;

/** A pool, as beans see it. */
record BeanPool(BeanWorld world, Pool pool) implements dev.tickpool.api.Pool {
    @Override
    public @Nullable BeanActor spawn(dev.tickpool.api.SpawnOptions options) {
        Map<String, Object> given = options.toMap();
        Spawn spawn = world.engine.lives().form();
        spawn.x = number(given, "x", 0);
        spawn.y = number(given, "y", 0);
        spawn.z = number(given, "z", 0);
        spawn.angle = number(given, "angle", 0);
        spawn.speed = number(given, "speed", Double.NaN);
        spawn.vx = number(given, "vx", Double.NaN);
        spawn.vy = number(given, "vy", Double.NaN);
        spawn.vz = number(given, "vz", Double.NaN);
        spawn.lifeSpan = number(given, "lifeSpan", Double.NaN);
        spawn.name = (String) given.get("name");
        spawn.args = given.get("args");
        if (given.get("collider") instanceof Map<?, ?> sizes) {
            spawn.shape = pool.type().spec().shapeWith(sizes(sizes));
        }
        if (given.get("fields") instanceof Map<?, ?> fields) {
            var named = new LinkedHashMap<String, @Nullable Object>();
            fields.forEach((key, value) -> named.put(String.valueOf(key), value));
            named.keySet().forEach(pool.type()::requireField);
            spawn.fields = named;
        }
        return world.viewOrNull(world.engine.lives().spawn(pool, spawn));
    }

    @Override
    public dev.tickpool.api.Cancellable onDespawn(BiConsumer<dev.tickpool.api.Actor, ReturnCause> listener) {
        Listeners listeners = world.engine.pools().listeners();
        Listeners.Listener added =
                listeners.add(pool, (actor, cause) -> world.guard(() -> listener.accept(world.view(actor), cause)));
        return () -> listeners.remove(added);
    }

    @Override
    public List<dev.tickpool.api.Actor> activeActors() {
        return world.views(world.engine.lives().activeIn(pool));
    }

    @Override
    public void releaseAll() {
        world.engine.lives().releaseAll(pool);
    }

    @Override
    public int size() {
        return pool.report().size();
    }

    @Override
    public int active() {
        return pool.report().active();
    }

    @Override
    public int idle() {
        return pool.report().idle();
    }

    private static ColliderSizes sizes(Map<?, ?> given) {
        return new ColliderSizes(
                (Double) given.get("radius"),
                (Double) given.get("length"),
                given.get("halfExtents") instanceof List<?> halves
                        ? halves.stream().map(Double.class::cast).toList()
                        : null,
                given.get("points") instanceof List<?> points ? polygon(points) : null);
    }

    private static Shape.Polygon polygon(List<?> points) {
        return Shape.Polygon.of(points.stream()
                .map(point -> (List<?>) point)
                .map(pair -> new Corner((Double) pair.get(0), (Double) pair.get(1)))
                .toList());
    }

    private static double number(Map<String, Object> given, String key, double otherwise) {
        return given.get(key) instanceof Double value ? Headings.finite(value, key) : otherwise;
    }
}
