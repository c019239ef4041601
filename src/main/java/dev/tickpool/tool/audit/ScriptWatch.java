package dev.tickpool.tool.audit;

import dev.tickpool.api.ReturnCause;
import dev.tickpool.engine.World;
import dev.tickpool.engine.actor.Actor;
import dev.tickpool.engine.record.Observer;
import dev.tickpool.engine.report.PoolReport;
import dev.tickpool.script.Scripts;
import dev.tickpool.script.graal.CallStack.Call;
import dev.tickpool.script.graal.heap.Closures;
import dev.tickpool.script.graal.heap.Heap;
import dev.tickpool.script.graal.taps.Witness;
import dev.tickpool.tool.audit.leftover.KeptFields;
import dev.tickpool.tool.audit.leftover.Leftover;
import dev.tickpool.tool.audit.leftover.Leftovers;
import dev.tickpool.tool.audit.leftover.SlotLookups;
import dev.tickpool.tool.audit.life.LifeIndex;
import dev.tickpool.tool.audit.life.TouchedLives;
import dev.tickpool.tool.audit.life.TypeField;
import dev.tickpool.tool.audit.life.WatchedLife;
import dev.tickpool.tool.audit.stale.DoubleReturns;
import dev.tickpool.tool.audit.stale.StaleUses;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Follows one world's lives and what its scripts do, and hands each event to those who judge it. */
final class ScriptWatch implements Observer, Witness {
    /**
     * A write, a call or an argument. Two variants that agree take the same steps.
     *
     * @param value null unless it is a primitive
     * @param doubts how many {@link StaleUses#doubts} there were in its tick before it
     * @param asked where a script had last asked which life an object stands for
     */
    record Step(
            Call site,
            @Nullable Object value,
            int doubts,
            @Nullable Call asked) {
        boolean isLike(Step other) {
            return site.equals(other.site) && Objects.equals(value, other.value);
        }
    }

    private final World world;
    private final Variant variant;
    private final LifeIndex lives;
    private final TouchedLives touched;
    private final Leftovers leftovers;
    private final SlotLookups slotLookups;
    private final KeptFields keptFields;
    private final StaleUses stale;
    private final DoubleReturns doubleReturns;
    private final Set<String> reusedTypes = new HashSet<>();
    private final Set<String> selfKeepingTypes = new HashSet<>();
    private final Map<TypeField, Call> madeAt = new HashMap<>();
    private final List<Step> steps = new ArrayList<>();
    private final Deque<Call> calls = new ArrayDeque<>();
    private @Nullable Call asked;

    ScriptWatch(World world, Scripts scripts, Variant variant) {
        this.world = world;
        this.variant = variant;
        lives = new LifeIndex(world, scripts);
        touched = new TouchedLives(world, lives);
        leftovers = new Leftovers(lives, variant.carried(), world.limits().outputValues());
        slotLookups = new SlotLookups(lives);
        keptFields = new KeptFields(lives);
        stale = new StaleUses(lives);
        doubleReturns = new DoubleReturns(world, lives);
        scripts.tell(this);
    }

    LifeIndex lives() {
        return lives;
    }

    TouchedLives touched() {
        return touched;
    }

    Leftovers leftovers() {
        return leftovers;
    }

    Set<Lookup> slotLookups() {
        return slotLookups.found();
    }

    Collection<Leftover> readInKeptFields() {
        return keptFields.read();
    }

    /** It is told nothing unless the variant seeks stale uses. */
    StaleUses stale() {
        return stale;
    }

    List<DoubleReturns.Seen> doubleReturns() {
        return doubleReturns.seen();
    }

    Set<String> reusedTypes() {
        return reusedTypes;
    }

    /** The fresh types with a kept field that points at the object of the life before, as {@code brain.agent} may. */
    Set<String> selfKeepingTypes() {
        return selfKeepingTypes;
    }

    /** Where constructors last wrote each type's own properties. */
    Map<TypeField, Call> madeAt() {
        return madeAt;
    }

    /** Those of the current tick. */
    List<Step> steps() {
        return steps;
    }

    int largestPool() {
        return world.pools().reports().stream().mapToInt(PoolReport::size).max().orElse(0);
    }

    /** Forgets the latest tick. It is not {@link #tickEnded}, since the variants are compared in between. */
    void endTick() {
        touched.all().stream()
                .filter(life -> life.end() == null && life.slot().spawnTick() == lives.tick())
                .forEach(leftovers::survey);
        touched.endTick();
        steps.clear();
        stale.endTick();
        doubleReturns.endTick();
    }

    @Override
    public void made(int handle, Object object) {
        WatchedLife life = lives.made(world.actors().byHandle(handle), object);
        if (life != null) {
            begin(life);
        }
    }

    @Override
    public void spawned(Actor actor) {
        List<Object> before = lives.objectsOf(actor);
        WatchedLife life = lives.begin(actor);
        if (!life.isFirst()) {
            reusedTypes.add(life.type());
        }
        if (!before.isEmpty() && variant.isFresh(life.type())) {
            stale.succeeded(actor, before.getFirst());
            checkKeptFields(life, lives.lifeOf(before.getFirst()));
        }
        if (!lives.objectsOf(actor).isEmpty()) {
            begin(life);
        }
    }

    @Override
    public void returned(Actor actor, ReturnCause cause) {
        WatchedLife life = lives.latestOf(actor);
        if (life == null) {
            return;
        }
        if (!lives.objectsOf(actor).isEmpty()) {
            touched.end(life);
            if (actor.spawnTick() == lives.tick()) {
                leftovers.survey(life);
            }
        }
        life.endWith(new WatchedLife.End(lives.tick(), cause, calls.peek()));
    }

    @Override
    public void read(Object holder, Object key, Purpose purpose, Call site) {
        LifeIndex.Part part = lives.partOf(holder);
        WatchedLife life = part == null ? null : part.life();
        Integer handle = "poolIndex".equals(key) ? Heap.handleOf(holder) : null;
        if (handle != null) {
            slotLookups.indexRead(world.actors().byHandle(handle));
        }
        if (lives.isSettingUp()) {
            if (life != null || Closures.isModuleScope(holder) || Closures.isFunction(holder)) {
                leftovers.takenFromOutside(Heap.get(holder, key));
            }
            return;
        }
        if (purpose == Purpose.METHOD) {
            step(site, null);
            if (life != null && life.end() != null && "release".equals(key)) {
                doubleReturns.releasing(life, site, calls.size());
            }
        } else if (part != null && life != null) {
            touched.use(life, part.prefix(), key, site);
            asked = StaleUses.isQuestion(key) ? site : asked;
        }
        leftovers.read(holder, key, purpose, site);
        if (variant.seeksStaleUses()) {
            stale.read(holder, life, key, purpose, site);
        } else {
            keptFields.read(holder, part, key, purpose, site);
        }
    }

    @Override
    public void write(Object holder, Object key, @Nullable Object value, Call site) {
        LifeIndex.Part part = lives.partOf(holder);
        Actor running = world.holds().running();
        if (part != null && running != null && value != null && variant.seeksStaleUses()) {
            stale.listeners().assigned(value, running, site);
        }
        if (lives.isSettingUp()) {
            if (Closures.isModuleScope(holder) || Closures.isFunction(holder)) {
                leftovers.takenFromOutside(value);
            } else if (part != null && running != null) {
                madeAt.put(new TypeField(running.type().name(), key.toString()), site);
            }
            return;
        }
        WatchedLife life = part == null ? null : part.life();
        if (part != null && life != null) {
            touched.use(life, part.prefix(), key, null);
        }
        if (variant.seeksStaleUses()) {
            stale.write(holder, life, key, site);
        } else {
            keptFields.write(holder, part, key, site);
        }
        step(site, value);
        leftovers.write(holder, key, site);
    }

    @Override
    public void lookedUp(Object table, Object key, Lookup lookup) {
        Actor subject = slotLookups.subject();
        if (subject != null && Heap.isHolder(table) && lives.partOf(table) == null) {
            slotLookups.lookedUp(table, key, lookup, subject);
        }
        if (!variant.slotLookups().isEmpty()) {
            leftovers.lookedUp(table, key, lookup, variant.slotLookups().contains(lookup) ? subject : null);
        }
    }

    @Override
    public void imported(String name, Object value, Call site) {
        if (lives.isSettingUp()) {
            leftovers.takenFromOutside(value);
        } else if (variant.seeksStaleUses()) {
            stale.paths().read(null, name, value);
        }
    }

    @Override
    public void passed(@Nullable Object receiver, String method, Object value, Call site) {
        if (lives.isSettingUp()) {
            return;
        }
        if (variant.seeksStaleUses()) {
            stale.passed(receiver, method, value, site);
        }
        leftovers.passed(method, value, site);
        if (receiver != null) {
            step(site, value);
        } else if (lives.partOf(value) != null) {
            asked = site;
        }
    }

    @Override
    public void consulted(Object object) {
        WatchedLife life = variant.seeksStaleUses() ? lives.lifeOf(object) : null;
        if (life != null && life.end() != null) {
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

    @Override
    public void enterFunction(Object function, Object receiver) {
        if (variant.seeksStaleUses()) {
            stale.listeners().enter(function, receiver, calls.peek());
        }
    }

    @Override
    public void leaveFunction() {
        if (variant.seeksStaleUses()) {
            stale.leaveFunction();
        }
    }

    private void begin(WatchedLife life) {
        if (life.slot().type().spec().poolable() && !variant.isFresh(life.type())) {
            leftovers.begin(life);
        }
        touched.begin(life);
    }

    private void step(Call site, @Nullable Object value) {
        steps.add(new Step(site, Heap.primitive(value), stale.doubts().size(), asked));
    }

    private void checkKeptFields(WatchedLife life, @Nullable WatchedLife before) {
        List<String> keeps = life.slot().type().spec().keeps();
        if (!keeps.isEmpty()) {
            lives.propertiesOf(life).forEach((path, value) -> {
                if (keeps.contains(path.root())
                        && stale.paths().within(life, path, value, each -> lives.lifeOf(each) == before) != null) {
                    selfKeepingTypes.add(life.type());
                }
            });
        }
    }
}
