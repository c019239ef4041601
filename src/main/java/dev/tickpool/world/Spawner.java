package dev.tickpool.world;

import dev.tickpool.engine.World;
import dev.tickpool.engine.actor.Actor;
import dev.tickpool.engine.actor.ActorType;
import dev.tickpool.engine.actor.Spawn;
import dev.tickpool.engine.error.Refusal;
import dev.tickpool.engine.pool.Pool;
import dev.tickpool.engine.spec.MapSpec;
import dev.tickpool.engine.spec.Motion;
import dev.tickpool.engine.spec.SpawnSpec;
import dev.tickpool.engine.tick.TickFunction;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** A scenario's or a client's spawns, all of which are checked before the first is made. */
final class Spawner {
    /** A life that a spawn began, and that may have ended since. */
    record Born(Actor actor, long id, Pool pool, Motion motion) {}

    private final World world;
    private final Addresses addresses;

    Spawner(World world) {
        this.world = world;
        addresses = new Addresses(world);
    }

    void check(List<SpawnSpec> spawns) {
        var names = new HashSet<String>();
        var counts = new LinkedHashMap<Pool, Integer>();
        for (SpawnSpec spawn : spawns) {
            ActorType type = typeOf(spawn);
            Pool pool = spawn.pool() == null
                    ? world.pools().findFor(type)
                    : world.pools().find(spawn.pool());
            if (pool != null) {
                counts.merge(pool, 1, Integer::sum);
            }
            spawn.fields().keySet().forEach(type::requireField);
            if (spawn.collider() != null) {
                type.spec().shapeWith(spawn.collider());
            }
            String parent = spawn.attachTo();
            type.spec().checkAttachment(parent != null, spawn.turnWithParent());
            if (parent != null && !names.contains(parent) && !isId(parent, spawns) && addresses.find(parent) == null) {
                throw Refusal.invalid("attachTo names '" + parent + "', which is not an active or an earlier actor");
            }
            world.actors().requireFreeName(spawn.name());
            if (spawn.name() != null && !names.add(spawn.name())) {
                throw Refusal.conflict("the name '" + spawn.name() + "' is given to two actors");
            }
        }
        counts.forEach(world.pools()::checkRoom);
    }

    /** For a client's spawns. A scenario's may also wait for actors that its scripts are still to spawn. */
    void checkPrerequisites(List<SpawnSpec> spawns) {
        var named = new HashMap<String, SpawnSpec>();
        spawns.stream()
                .filter(spawn -> spawn.name() != null)
                .forEach(spawn -> named.put(String.valueOf(spawn.name()), spawn));
        spawns.forEach(spawn -> spawn.prerequisites().forEach(address -> checkPrerequisite(address, named)));
        var cleared = new HashSet<String>();
        named.keySet().stream().sorted().forEach(name -> refuseCycle(name, named, new LinkedHashSet<>(), cleared));
    }

    private static void refuseCycle(String name, Map<String, SpawnSpec> batch, Set<String> path, Set<String> cleared) {
        SpawnSpec spawn = batch.get(name);
        if (spawn == null || cleared.contains(name)) {
            return;
        }
        if (!path.add(name)) {
            throw Refusal.conflict(
                    "the prerequisites would close a cycle: " + String.join(" -> ", path) + " -> " + name);
        }
        spawn.prerequisites().forEach(next -> refuseCycle(next, batch, path, cleared));
        path.remove(name);
        cleared.add(name);
    }

    /** An entry is null where a pool refused. */
    List<@Nullable Born> spawn(List<SpawnSpec> spawns) {
        var born = new ArrayList<@Nullable Born>();
        var names = new HashSet<@Nullable String>();
        for (SpawnSpec spawn : spawns) {
            world.fuse().renew();
            born.add(spawn(spawn));
            names.add(spawn.name());
        }
        for (int i = 0; i < spawns.size(); i++) {
            Born each = born.get(i);
            if (each != null && each.actor.lives(each.id)) {
                spawns.get(i).prerequisites().forEach(address -> addPrerequisite(each.actor, address, names));
            }
        }
        return born;
    }

    void spawnWalls(MapSpec map) {
        for (MapSpec.SolidLayer layer : map.solids()) {
            Pool pool = world.pools().forType(world.types().named(layer.type().name()));
            world.pools().checkRoom(pool, layer.walls().size());
            pool.type().reserve(layer.walls().size());
            for (MapSpec.Wall wall : layer.walls()) {
                world.fuse().renew();
                Spawn spawn = world.lives().form();
                spawn.x = wall.x();
                spawn.y = wall.y();
                spawn.angle = wall.angle();
                spawn.shape = wall.shape();
                world.lives().spawn(pool, spawn);
            }
        }
    }

    private @Nullable Born spawn(SpawnSpec spec) {
        Pool pool = spec.pool() == null
                ? world.pools().forType(typeOf(spec))
                : world.pools().named(spec.pool());
        Spawn spawn = world.lives().form().with(spec.motion());
        spawn.lifeSpan = spec.lifeSpan() == null ? Double.NaN : spec.lifeSpan();
        spawn.name = spec.name();
        spawn.parent = spec.attachTo() == null ? null : addresses.actor(spec.attachTo());
        spawn.turnWithParent = spec.turnWithParent();
        spawn.shape = spec.collider() == null ? null : pool.type().spec().shapeWith(spec.collider());
        spawn.fields = spec.fields().isEmpty() ? null : spec.fields();
        spawn.args = spec.args();
        Actor actor = world.lives().spawn(pool, spawn);
        return actor == null ? null : new Born(actor, actor.id(), pool, spec.motion());
    }

    /** One of the batch that was refused, or has been returned already, is no longer there to wait for. */
    private void addPrerequisite(Actor dependent, String address, Set<@Nullable String> batch) {
        boolean ofBatch = batch.contains(address) || batch.contains(actorOf(address));
        TickFunction prerequisite = ofBatch ? addresses.findFunction(address) : addresses.function(address);
        if (prerequisite != null) {
            world.scheduler().addPrerequisite(world.scheduler().function(dependent, 0), prerequisite);
        }
    }

    private void checkPrerequisite(String address, Map<String, SpawnSpec> batch) {
        SpawnSpec owner = batch.get(actorOf(address));
        if (batch.containsKey(address)) {
            return;
        }
        if (owner != null) {
            Addresses.part(typeOf(owner), address.substring(address.lastIndexOf('.') + 1));
        } else if (addresses.findFunction(address) == null) {
            throw Refusal.invalid("the prerequisite '" + address + "' is not an active actor");
        }
    }

    private ActorType typeOf(SpawnSpec spawn) {
        if (spawn.pool() == null) {
            return world.types().named(String.valueOf(spawn.type()));
        }
        Pool pool = world.pools().find(spawn.pool());
        if (pool == null) {
            throw world.pools().unknown(spawn.pool());
        }
        if (spawn.type() != null && !spawn.type().equals(pool.type().name())) {
            throw Refusal.invalid(
                    "the pool '" + spawn.pool() + "' holds " + pool.type().name() + ", not " + spawn.type());
        }
        return pool.type();
    }

    /** Whether the address may be the id that an earlier spawn of the batch is about to get. */
    private static boolean isId(String address, List<SpawnSpec> batch) {
        return batch.size() > 1 && address.matches("[0-9]+");
    }

    private static String actorOf(String address) {
        return address.substring(0, Math.max(0, address.lastIndexOf('.')));
    }
}
