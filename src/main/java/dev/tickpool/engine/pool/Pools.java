package dev.tickpool.engine.pool;

import dev.tickpool.engine.actor.Actor;
import dev.tickpool.engine.actor.ActorType;
import dev.tickpool.engine.actor.Types;
import dev.tickpool.engine.error.Refusal;
import dev.tickpool.engine.record.History;
import dev.tickpool.engine.report.PoolReport;
import dev.tickpool.engine.report.PoolSample;
import dev.tickpool.engine.spec.PoolSpec;
import dev.tickpool.engine.spec.TypeSpec;
import dev.tickpool.text.Words;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** A world's pools: declaring them, finding them and reading them. */
public final class Pools {
    /** Makes each world's pools. */
    @FunctionalInterface
    public interface Factory {
        Pools create(WorldCore core, PoolPolicy policy, Consumer<Actor> forget);
    }

    private final Types types;
    private final History history;
    private final Declarations declarations;
    private final Listeners listeners;
    private final Slots slots;
    private final List<Pool> unwarmed = new ArrayList<>();
    private boolean loading;

    /** @param forget drops what other subjects keep of a slot's last life */
    public Pools(WorldCore core, PoolPolicy policy, Consumer<Actor> forget) {
        types = core.types();
        history = core.history();
        declarations = new Declarations(types, history, policy);
        listeners = new Listeners(core.holds());
        slots = new Slots(core.actors(), core.holds(), core.fuse(), declarations, policy, forget);
    }

    /** Declares pools while scripts are loaded, and prewarms them only afterwards. */
    public void whileLoading(Runnable load) {
        loading = true;
        load.run();
        loading = false;
        for (Pool pool : unwarmed) {
            slots.requireRoom(pool.type().spec(), pool.declaration.spec.size() - pool.counters.size());
            slots.prewarm(pool);
        }
        unwarmed.clear();
    }

    /** Refuses a world pool that {@link #declare} would refuse. */
    public void check(PoolSpec asked) {
        TypeSpec type = types.named(asked.type()).spec();
        PoolSpec spec = declarations.check(asked, Declaration.Scope.WORLD, type);
        Declaration known = declarations.find(asked.name());
        slots.requireRoom(type, spec.size() - (known == null ? 0 : known.total.size()));
    }

    /** Declares a world pool, or changes its policies and tops it up. */
    public Pool declare(PoolSpec asked) {
        check(asked);
        Declaration declaration = declarations.put(asked, Declaration.Scope.WORLD);
        if (declaration.pools.isEmpty()) {
            declaration.pools.add(new Pool(declaration, null));
        }
        Pool pool = only(declaration);
        pool.idle = pool.idle.under(declaration.spec.reuse());
        if (declaration.spec.whenEmpty() != PoolSpec.WhenEmpty.RECYCLE) {
            pool.oldestFirst = null;
        } else {
            pool.roster(slots);
        }
        fill(pool);
        return pool;
    }

    /** Refuses this many spawns if the pool would have to grow past a limit for them. */
    public void checkRoom(Pool pool, int spawns) {
        PoolSpec spec = pool.declaration.spec;
        if (spec.whenEmpty() == PoolSpec.WhenEmpty.GROW) {
            slots.requireRoom(pool, Math.min(spec.maxSize(), pool.counters.active() + spawns) - pool.counters.size());
        }
    }

    /** Refuses a type that could not be added, or could not replace the one with its name. */
    public void checkType(TypeSpec type) {
        declarations.checkOwned(type);
        for (Declaration declaration : declarations.all()) {
            if (!type.poolable() && declaration.type.name().equals(type.name())) {
                throw Refusal.conflict(
                        type.name() + " must stay poolable, since the pool '" + declaration.spec.name() + "' holds it");
            }
        }
    }

    public void declareOwned(ActorType owner) {
        declarations.checkOwned(owner.spec());
        for (PoolSpec pool : owner.spec().pools()) {
            declarations.put(pool.named(owner.name() + "." + pool.name()), Declaration.Scope.OWNER);
        }
    }

    /** Swaps the idle actors of a type that has no active ones for as many as each pool's size of its successor. */
    public void replace(ActorType old, ActorType successor) {
        for (Declaration declaration : declarations.all()) {
            if (declaration.type == old) {
                for (Pool pool : List.copyOf(declaration.pools)) {
                    slots.destroyIdle(pool);
                    pool.nextIndex = 0;
                }
                declaration.type = successor;
                declaration.pools.forEach(this::fill);
            }
        }
        unwarmed.removeIf(pool -> pool.closed);
        List<Declaration> owned = old.spec().pools().stream()
                .map(pool -> declarations.owned(old, pool.name()))
                .toList();
        declarations.removeIf(declaration -> owned.contains(declaration) && declaration.total.active() == 0);
    }

    public @Nullable Pool find(String name) {
        Declaration declaration = declarations.find(name);
        return declaration == null || declaration.scope != Declaration.Scope.WORLD ? null : only(declaration);
    }

    /** A world pool; also the one that a type's first spawn would create. */
    public Pool named(String name) {
        Pool pool = find(name);
        if (pool != null) {
            return pool;
        }
        ActorType type = types.find(name);
        if (type != null && type.spec().poolable() && findFor(type) == null) {
            return forType(type);
        }
        throw unknown(name);
    }

    public Refusal unknown(String name) {
        if (declarations.find(name) != null) {
            return Refusal.invalid("'" + name + "' is an owner pool, which is reached through its owner's pool(name)");
        }
        List<String> names = declarations.all().stream()
                .filter(declaration -> declaration.scope == Declaration.Scope.WORLD)
                .map(declaration -> declaration.spec.name())
                .toList();
        return Refusal.invalid("there is no pool '" + name + "'" + Words.choices("pools", names));
    }

    /** Where a spawn by type comes from; null if that pool is still to be made. */
    public @Nullable Pool findFor(ActorType type) {
        if (!type.spec().poolable()) {
            return only(declarations.unpooled(type));
        }
        Declaration found = null;
        for (Declaration declaration : declarations.worldPoolsOf(type)) {
            if (found != null) {
                throw Refusal.invalid(type.name() + " has several pools, such as '" + found.spec.name() + "' and '"
                        + declaration.spec.name() + "': name the pool to spawn from");
            }
            found = declaration;
        }
        if (found == null) {
            check(PoolSpec.growing(type.name(), type.name()));
        }
        return found == null ? null : only(found);
    }

    public Pool forType(ActorType type) {
        Pool pool = findFor(type);
        return pool != null ? pool : declare(PoolSpec.growing(type.name(), type.name()));
    }

    public Pool ownedBy(Actor owner, String name) {
        List<String> names =
                owner.type().spec().pools().stream().map(PoolSpec::name).toList();
        if (!names.contains(name)) {
            throw Refusal.invalid(owner.type().name() + " has no pool '" + name + "'" + Words.choices("pools", names));
        }
        if (slots.ownedBy(owner).isEmpty()) {
            throw Refusal.invalid("this " + owner.type().name() + " has been destroyed, and its pools with it");
        }
        return slots.ownedBy(owner).get(names.indexOf(name));
    }

    public Pool of(Actor actor) {
        return slots.home(actor);
    }

    /** The actor from whose pool this one came, for as long as that life lasts. */
    public @Nullable Actor ownerOf(Actor actor) {
        Actor owner = of(actor).owner;
        return owner != null && owner.active() && owner.id() < actor.id() ? owner : null;
    }

    public Listeners listeners() {
        return listeners;
    }

    /** For a slot whose life has ended, once nothing holds it. */
    public void takeBack(Actor actor) {
        history.freed(actor);
        slots.takeBack(actor);
    }

    /** In order of name. */
    public List<PoolReport> reports() {
        var reports = new ArrayList<PoolReport>();
        for (Declaration each : declarations.all()) {
            reports.add(each.total.report(each.spec, each.scope == Declaration.Scope.OWNER ? each.pools.size() : 0));
        }
        return reports;
    }

    /** Each sample covers the time since the one before, so only one reader may take them. */
    public List<PoolSample> sample() {
        var samples = new ArrayList<PoolSample>();
        for (Declaration each : declarations.all()) {
            samples.add(each.total.sample(each.spec.name()));
        }
        return samples;
    }

    boolean loading() {
        return loading;
    }

    Slots slots() {
        return slots;
    }

    private void fill(Pool pool) {
        if (loading) {
            unwarmed.add(pool);
        } else {
            slots.prewarm(pool);
        }
    }

    private static Pool only(Declaration declaration) {
        return declaration.pools.iterator().next();
    }
}
