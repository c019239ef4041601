package dev.tickpool.job.audit;

import dev.tickpool.api.ReturnCause;
import dev.tickpool.engine.World;
import dev.tickpool.engine.actor.Actor;
import dev.tickpool.engine.record.Digest;
import dev.tickpool.engine.record.Observer;
import dev.tickpool.engine.report.PoolReport;
import dev.tickpool.script.Scripts;
import dev.tickpool.script.graal.CallStack.Call;
import dev.tickpool.script.graal.heap.Closures;
import dev.tickpool.script.graal.heap.Heap;
import dev.tickpool.script.graal.taps.Witness;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Follows one world's lives and what its scripts do, and hands each event to those who judge it. */
final class Watch implements Observer, Witness {
    /**
     * A write, a call or an argument.
     *
     * @param value null unless it is a primitive
     * @param doubts how many there were in its tick before it
     * @param asked where a script had last asked which life an object stands for
     */
    record Deed(
            Call site,
            @Nullable Object value,
            int doubts,
            @Nullable Call asked) {
        boolean isLike(Deed other) {
            return site.equals(other.site) && Objects.equals(value, other.value);
        }
    }

    final Census census;
    final Leftovers leftovers;
    /** It is told nothing unless the variant seeks stale uses. */
    final StaleUses stale;

    final DoubleReturns doubleReturns;
    final Set<String> reusedTypes = new HashSet<>();
    /** The fresh types with a kept field that holds on to the object before, which a reused object would not. */
    final Set<String> selfKeepingTypes = new HashSet<>();
    /** Where constructors last wrote each type's own properties. */
    final Map<Field, Call> madeAt = new HashMap<>();

    // Of the current tick.
    final List<Deed> deeds = new ArrayList<>();
    final Map<Long, Life> touched = new LinkedHashMap<>();

    private final World world;
    private final Variant variant;
    private final Digest events = new Digest();
    private final Deque<Call> calls = new ArrayDeque<>();
    private @Nullable Call asked;

    Watch(World world, Scripts scripts, Variant variant) {
        this.world = world;
        this.variant = variant;
        census = new Census(world, scripts);
        leftovers = new Leftovers(census, variant.leaking(), world.limits().outputValues());
        stale = new StaleUses(census);
        doubleReturns = new DoubleReturns(world, census);
        scripts.tell(this);
    }

    /** Stands for every spawn, hit and return so far, since a hash misses lives that begin and end in one tick. */
    long events() {
        return events.value();
    }

    /** One that is active, or has ended in this tick. */
    @Nullable
    Life life(long id) {
        Actor actor = world.actors().byId(id);
        return actor == null ? touched.get(id) : census.latestOf(actor);
    }

    int largestPool() {
        return world.pools().reports().stream().mapToInt(PoolReport::size).max().orElse(0);
    }

    List<Life> activeLives() {
        var lives = new ArrayList<Life>();
        world.actors().roster().forEach(actor -> lives.add(census.latestOf(actor)));
        return lives;
    }

    /** What the life holds now, or held at its end in this tick; with the settings that the engine keeps for it. */
    Map<String, Object> holdings(Life life) {
        if (life.end != null) {
            return life.atEnd;
        }
        Map<String, Object> holdings = Holdings.of(life, census, world.limits().outputValues());
        holdings.put("lifeSpan", world.lifeSpans().of(life.slot));
        holdings.put("collisionEnabled", life.slot.collisionEnabled());
        holdings.put("collider", life.slot.shape() == null ? "" : life.slot.shape());
        return holdings;
    }

    void endTick() {
        for (Life life : touched.values()) {
            if (life.end != null) {
                life.atStart = life.atEnd = Map.of();
                life.firstUses.clear();
            } else if (life.slot.spawnTick() == census.tick()) {
                leftovers.survey(life);
            }
        }
        touched.clear();
        deeds.clear();
        stale.endTick();
        doubleReturns.endTick();
    }

    @Override
    public void made(int handle, Object object) {
        Life life = census.made(world.actors().byHandle(handle), object);
        if (life != null) {
            begin(life);
        }
    }

    @Override
    public void spawned(Actor actor) {
        events.add(actor.id()).add(actor.type().index()).add(actor.x()).add(actor.y());
        List<Object> before = census.objectsOf(actor);
        Life life = census.begin(actor);
        if (!life.isFirst) {
            reusedTypes.add(life.type());
        }
        if (!before.isEmpty() && variant.isFresh(life.type())) {
            stale.succeeded(actor, before.getFirst());
            checkKeptFields(life, census.lifeOf(before.getFirst()));
        }
        if (!census.objectsOf(actor).isEmpty()) {
            begin(life);
        }
    }

    @Override
    public void returned(Actor actor, ReturnCause cause) {
        events.add(actor.id()).add(cause.ordinal()).add(actor.x()).add(actor.y());
        Life life = census.latestOf(actor);
        if (life == null) {
            return;
        }
        if (!census.objectsOf(actor).isEmpty()) {
            life.atEnd = Holdings.of(life, census, world.limits().outputValues());
            touched.put(life.id(), life);
            if (actor.spawnTick() == census.tick()) {
                leftovers.survey(life);
            }
        }
        life.end = new Life.End(census.tick(), cause, calls.peek());
    }

    @Override
    public void hit(Actor low, Actor high) {
        events.add(low.id()).add(high.id());
    }

    @Override
    public void read(Object holder, Object key, Purpose purpose, Call site) {
        Census.Part part = census.partOf(holder);
        Life life = part == null ? null : part.life();
        if (census.running() == null) {
            if (life != null || Closures.isModuleScope(holder) || Closures.isFunction(holder)) {
                leftovers.takenFromOutside(Heap.get(holder, key));
            }
            return;
        }
        if (purpose == Purpose.METHOD) {
            act(site, null);
            if (life != null && life.end != null && "release".equals(key)) {
                doubleReturns.releasing(life, site, calls.size());
            }
        } else if (part != null && life != null) {
            use(life, part.prefix(), key, site);
            asked = StaleUses.isQuestion(key) ? site : asked;
        }
        leftovers.read(holder, key, purpose, site);
        if (variant.seeksStaleUses()) {
            stale.read(holder, life, key, purpose, site);
        }
    }

    @Override
    public void write(Object holder, Object key, @Nullable Object value, Call site) {
        Census.Part part = census.partOf(holder);
        Actor running = world.holds().running();
        if (census.running() == null) {
            if (Closures.isModuleScope(holder) || Closures.isFunction(holder)) {
                leftovers.takenFromOutside(value);
            } else if (part != null && running != null) {
                madeAt.put(new Field(running.type().name(), key.toString()), site);
            }
            return;
        }
        Life life = part == null ? null : part.life();
        if (part != null && life != null) {
            use(life, part.prefix(), key, null);
        }
        if (variant.seeksStaleUses()) {
            stale.write(holder, life, key, site);
        }
        act(site, value);
        leftovers.write(holder, key, site);
    }

    @Override
    public void imported(String name, Object value, Call site) {
        if (census.running() == null) {
            leftovers.takenFromOutside(value);
        } else if (variant.seeksStaleUses()) {
            stale.keepers().read(null, name, value);
        }
    }

    @Override
    public void passed(@Nullable Object receiver, String method, Object value, Call site) {
        if (census.running() == null) {
            return;
        }
        if (variant.seeksStaleUses()) {
            stale.passed(receiver, method, value, site);
        }
        leftovers.passed(method, value, site);
        if (receiver != null) {
            act(site, value);
        } else if (census.partOf(value) != null) {
            asked = site;
        }
    }

    @Override
    public void consulted(Object object) {
        Life life = variant.seeksStaleUses() ? census.lifeOf(object) : null;
        if (life != null && life.end != null) {
            stale.touch(life, null, calls.peek());
        }
    }

    @Override
    public void enter(Call site) {
        calls.push(site);
        stale.enter();
    }

    @Override
    public void leave() {
        calls.pop();
        stale.leave();
        doubleReturns.left(calls.size());
    }

    private void begin(Life life) {
        if (life.slot.type().spec().poolable() && !variant.isFresh(life.type())) {
            leftovers.begin(life);
        }
        life.atStart = Holdings.of(life, census, world.limits().outputValues());
        touched.put(life.id(), life);
    }

    /** The site is null for a write. */
    private void use(Life life, String prefix, Object key, @Nullable Call site) {
        if (life.end == null && life.touchedIn != census.tick()) {
            life.touchedIn = census.tick();
            touched.put(life.id(), life);
        }
        if (life.end == null && !life.isFirst) {
            String root = prefix.isEmpty() ? key.toString() : prefix + key;
            if (life.atStart.containsKey(root) && !life.firstUses.containsKey(root)) {
                life.firstUses.put(root, site);
            }
        }
    }

    private void act(Call site, @Nullable Object value) {
        deeds.add(new Deed(site, Heap.primitive(value), stale.doubts().size(), asked));
    }

    private void checkKeptFields(Life life, @Nullable Life before) {
        List<String> keeps = life.slot.type().spec().keeps();
        if (!keeps.isEmpty()) {
            census.propertiesOf(life).forEach((path, value) -> {
                if (keeps.contains(path.root())
                        && stale.keepers().within(life, path, value, each -> census.lifeOf(each) == before) != null) {
                    selfKeepingTypes.add(life.type());
                }
            });
        }
    }
}
