package dev.tickpool.job.audit;

import dev.tickpool.engine.World;
import dev.tickpool.engine.actor.Actor;
import dev.tickpool.engine.actor.ByActor;
import dev.tickpool.job.Line;
import dev.tickpool.script.Scripts;
import dev.tickpool.script.graal.CallStack.Call;
import dev.tickpool.script.graal.heap.Closures;
import dev.tickpool.script.graal.heap.Heap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.WeakHashMap;
import org.jspecify.annotations.Nullable;

/** Which life each of a world's script objects stands for, and how a report speaks of what scripts hold. */
final class Census {
    /**
     * An actor's own object, or one of its components.
     *
     * @param prefix what the paths of its properties start with
     * @param life null before its first
     */
    record Part(String prefix, @Nullable Life life) {}

    private final World world;
    private final Scripts scripts;
    private final Map<Object, Part> parts = new WeakHashMap<>();
    private final ByActor<Life> latest = new ByActor<>();
    private final ByActor<List<Object>> objects = new ByActor<>();

    Census(World world, Scripts scripts) {
        this.world = world;
        this.scripts = scripts;
    }

    Life begin(Actor actor) {
        Life earlier = latestOf(actor);
        var life = new Life(actor, earlier == null);
        if (earlier != null) {
            earlier.succeeded = true;
        }
        latest.put(actor, life);
        enrol(life, scripts.data().objectsOf(actor));
        return life;
    }

    /** Gives the life that it is for, if that has begun: a script-less actor gets its object when it is first seen. */
    @Nullable
    Life made(Actor actor, Object object) {
        Life life = actor.id() == 0 ? null : latestOf(actor);
        if (life == null) {
            parts.put(object, new Part("", null));
        } else {
            enrol(life, List.of(object));
        }
        return life;
    }

    /** The life that is in the slot, or was last in it. */
    @Nullable
    Life latestOf(Actor actor) {
        Life life = latest.get(actor);
        return life != null && life.slot == actor ? life : null;
    }

    /** Those of the slot's latest life, by part. */
    List<Object> objectsOf(Actor actor) {
        List<Object> known = latestOf(actor) == null ? null : objects.get(actor);
        return known == null ? List.of() : known;
    }

    /** The own properties of the life's object and of its components. It must be its slot's latest. */
    Map<Path, Object> propertiesOf(Life life) {
        var properties = new LinkedHashMap<Path, Object>();
        for (Object object : objectsOf(life.slot)) {
            Part part = partOf(object);
            if (part != null) {
                Heap.cells(object).forEach((key, value) -> properties.put(Path.of(part.prefix(), key), value));
            }
        }
        return properties;
    }

    @Nullable
    Part partOf(@Nullable Object value) {
        return Heap.isHolder(value) ? parts.get(value) : null;
    }

    @Nullable
    Life lifeOf(@Nullable Object value) {
        Part part = partOf(value);
        return part == null ? null : part.life();
    }

    /** The life whose code is running; null while an object is created, or a module loaded. */
    @Nullable
    Life running() {
        Actor actor = world.holds().running();
        return actor == null || actor.id() == 0 ? null : latestOf(actor);
    }

    long tick() {
        return world.clock().tick();
    }

    long seed() {
        return world.spec().seed();
    }

    /** Null for a site in the runtime, as for none. */
    @Nullable
    Line lineOf(@Nullable Call site) {
        return site == null ? null : Line.of(scripts.placeOf(site));
    }

    /** The user's line that has called into the runtime. */
    @Nullable
    Line caller() {
        return Line.of(scripts.caller());
    }

    /** A script's value as JSON data: a primitive as it is, and anything else in a few words. */
    @Nullable
    Object describe(@Nullable Object value) {
        Part part = partOf(value);
        if (value == null || !Heap.isHolder(value)) {
            return Wording.data(Heap.primitive(value));
        }
        if (part != null) {
            return part.life() == null ? "an idle actor" : Wording.life(part.life());
        }
        if (Closures.isFunction(value)) {
            Line line = lineOf(Closures.siteOf(value));
            return line == null ? "a function" : "the function at " + line;
        }
        if (Heap.isCollection(value)) {
            Object length = Heap.get(value, Heap.LENGTH);
            return length != null ? "an array of " + length : "a collection of " + Heap.get(value, Heap.SIZE);
        }
        return "an object";
    }

    /** A key of a Map, or a member of a Set. */
    String spell(Object key) {
        return String.valueOf(describe(key));
    }

    private void enrol(Life life, List<Object> its) {
        objects.put(life.slot, its);
        for (int part = 0; part < its.size(); part++) {
            if (Heap.isHolder(its.get(part))) {
                parts.put(
                        its.get(part),
                        new Part(part == 0 ? "" : life.slot.type().componentName(part) + ".", life));
            }
        }
    }
}
