package dev.tickpool.tool.audit.life;

import dev.tickpool.engine.World;
import dev.tickpool.engine.actor.Actor;
import dev.tickpool.engine.actor.ByActor;
import dev.tickpool.play.SourceLine;
import dev.tickpool.script.Scripts;
import dev.tickpool.script.graal.CallStack.Call;
import dev.tickpool.script.graal.heap.Closures;
import dev.tickpool.script.graal.heap.Heap;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.WeakHashMap;
import org.jspecify.annotations.Nullable;

/** Which life each of a world's script objects stands for, and how a report speaks of what scripts hold. */
public final class LifeIndex {
    /**
     * An actor's own object, or one of its components.
     *
     * @param prefix what the paths of its properties start with
     * @param life null before its first
     */
    public record Part(String prefix, @Nullable WatchedLife life) {}

    private final World world;
    private final Scripts scripts;
    private final Map<Object, Part> parts = new WeakHashMap<>();
    private final ByActor<WatchedLife> latest = new ByActor<>();
    private final ByActor<List<Object>> objects = new ByActor<>();

    public LifeIndex(World world, Scripts scripts) {
        this.world = world;
        this.scripts = scripts;
    }

    public WatchedLife begin(Actor actor) {
        var life = new WatchedLife(actor, latestOf(actor));
        latest.put(actor, life);
        enrol(life, scripts.data().objectsOf(actor));
        return life;
    }

    /**
     * An actor's object has been made. This gives its life if that has already begun, as it has for an actor without a
     * script, which gets an object only when a script first looks at it.
     */
    public @Nullable WatchedLife made(Actor actor, Object object) {
        WatchedLife life = actor.id() == 0 ? null : latestOf(actor);
        if (life == null) {
            parts.put(object, new Part("", null));
        } else {
            enrol(life, List.of(object));
        }
        return life;
    }

    /** The life that is in the slot, or was last in it. */
    public @Nullable WatchedLife latestOf(Actor actor) {
        WatchedLife life = latest.get(actor);
        return life != null && life.slot() == actor ? life : null;
    }

    /** Those of the slot's latest life, by part. */
    public List<Object> objectsOf(Actor actor) {
        List<Object> known = latestOf(actor) == null ? null : objects.get(actor);
        return known == null ? List.of() : known;
    }

    /** The own properties of the life's object and of its components. It must be its slot's latest. */
    public Map<FieldPath, Object> propertiesOf(WatchedLife life) {
        var properties = new LinkedHashMap<FieldPath, Object>();
        for (Object object : objectsOf(life.slot())) {
            Part part = partOf(object);
            if (part != null) {
                Heap.cells(object).forEach((key, value) -> properties.put(FieldPath.of(part.prefix(), key), value));
            }
        }
        return properties;
    }

    public @Nullable Part partOf(@Nullable Object value) {
        return Heap.isHolder(value) ? parts.get(value) : null;
    }

    public @Nullable WatchedLife lifeOf(@Nullable Object value) {
        Part part = partOf(value);
        return part == null ? null : part.life();
    }

    /** In order of id. */
    public List<WatchedLife> active() {
        var active = new ArrayList<WatchedLife>();
        world.actors().roster().forEach(actor -> active.add(latestOf(actor)));
        return active;
    }

    /** The life whose code is running; null while an object is created, a module loaded, or a world's timer fired. */
    public @Nullable WatchedLife running() {
        Actor actor = world.holds().running();
        return actor == null || actor.id() == 0 ? null : latestOf(actor);
    }

    /** Whether the running code only makes an object or loads a module, rather than plays. */
    public boolean isSettingUp() {
        return world.holds().running() == null ? !world.timers().isFiringForWorld() : running() == null;
    }

    public long tick() {
        return world.clock().tick();
    }

    public long seed() {
        return world.spec().seed();
    }

    /** Null for a site in the runtime, as for none. */
    public @Nullable SourceLine lineOf(@Nullable Call site) {
        return site == null ? null : SourceLine.of(scripts.placeOf(site));
    }

    public boolean isInPackage(Call site) {
        return scripts.isInPackage(site);
    }

    /** The user's line that has called into the runtime. */
    public @Nullable SourceLine caller() {
        return SourceLine.of(scripts.caller());
    }

    /** A script's value as JSON data: a primitive as it is, and anything else in a few words. */
    public @Nullable Object describe(@Nullable Object value) {
        Part part = partOf(value);
        if (value == null || !Heap.isHolder(value)) {
            return FieldSnapshot.asData(Heap.primitive(value));
        }
        if (part != null) {
            return part.life() == null ? "an idle actor" : part.life().label();
        }
        if (Closures.isFunction(value)) {
            SourceLine line = lineOf(Closures.siteOf(value));
            return line == null ? "a function" : "the function at " + line;
        }
        if (Heap.isCollection(value)) {
            Object length = Heap.get(value, Heap.LENGTH);
            return length != null ? "an array of " + length : "a collection of " + Heap.get(value, Heap.SIZE);
        }
        return "an object";
    }

    /** A key of a Map, or a member of a Set. */
    public String spell(Object key) {
        return String.valueOf(describe(key));
    }

    private void enrol(WatchedLife life, List<Object> its) {
        objects.put(life.slot(), its);
        for (int part = 0; part < its.size(); part++) {
            if (Heap.isHolder(its.get(part))) {
                parts.put(
                        its.get(part),
                        new Part(part == 0 ? "" : life.slot().type().componentName(part) + ".", life));
            }
        }
    }
}
