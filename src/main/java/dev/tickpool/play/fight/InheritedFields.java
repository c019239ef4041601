package dev.tickpool.play.fight;

import dev.tickpool.api.ReturnCause;
import dev.tickpool.engine.World;
import dev.tickpool.engine.actor.Actor;
import dev.tickpool.engine.actor.ActorType;
import dev.tickpool.engine.actor.ByActor;
import dev.tickpool.engine.record.Observer;
import dev.tickpool.engine.spec.PoolSpec;
import dev.tickpool.script.Fields;
import dev.tickpool.script.Scripts;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Tells whether the size of a pool may have decided what a life found in a field before it wrote to it, as it does for
 * {@code this.after(2, () => { this.angry = true; })} with no reset. That happens in two ways:
 *
 * <ul>
 *   <li>Unless the pool is {@code lifo}, its size or its order decides which life had the object before.
 *   <li>A prewarmed object has been through {@code onReturnToPool}, and one that the pool made by growing has not.
 * </ul>
 *
 * <p>Writing the value that a field already has leaves no trace, so this errs on the side of suspicion.
 */
final class InheritedFields implements Observer {
    private record Field(int part, String name) {}

    /** What the lives of one type began with. Each reading holds the hashes of the undeclared fields that are not blank. */
    private static final class TypeHistory {
        /** Of the first prewarmed object before its return hooks, until the type's first spawn. */
        @Nullable
        Map<Field, Long> constructed;

        @Nullable
        Map<Field, Long> firstBeforeHooks;

        @Nullable
        Map<Field, Long> firstAfterHooks;

        boolean isReordered;
        long lives;
        /** For each field, how many lives' spawn hooks changed it. */
        final Map<Field, Long> writes = new HashMap<>();
        /** The fields in which not all idle objects are alike. */
        final Set<Field> leftBehind = new HashSet<>();
        /** The fields in which not all lives are alike after their spawn hooks. */
        final Set<Field> startsDiffer = new HashSet<>();

        final Set<Field> setByPrewarming = new HashSet<>();

        boolean everyLifeWrote(Field field) {
            return writes.getOrDefault(field, 0L) == lives;
        }

        /** A hook such as {@code this.hp = 10} shows only in a life whose object had another value. */
        boolean isReset(Field field) {
            return everyLifeWrote(field) || (writes.containsKey(field) && !startsDiffer.contains(field));
        }
    }

    private final World world;
    private final Fields fields;
    private final Map<ActorType, TypeHistory> types = new HashMap<>();
    /** For the watched lives whose spawn hooks are running. */
    private final ByActor<Map<Field, Long>> beforeHooks = new ByActor<>();

    InheritedFields(World world, Scripts scripts) {
        this.world = world;
        fields = scripts.fields();
        fields.allow(world.limits().outputValues());
    }

    /**
     * Pools whose size decides nothing: {@code lifo} ones that grow from empty. Empty if the present ones will do.
     *
     * @param referredTo the types of the actors that fields have held. A kept reference follows its slot into whichever
     *     life comes next there.
     */
    Optional<UnaryOperator<PoolSpec>> neutralPools(Stream<String> referredTo) {
        boolean lifo =
                referredTo.map(world.types()::find).map(types::get).anyMatch(type -> type != null && type.isReordered)
                        || types.values().stream()
                                .anyMatch(type -> type.isReordered
                                        && !type.leftBehind.stream().allMatch(type::isReset));
        Set<String> grown = types.entrySet().stream()
                .filter(type -> !type.getValue().setByPrewarming.stream().allMatch(type.getValue()::everyLifeWrote))
                .map(type -> type.getKey().name())
                .collect(Collectors.toSet());
        UnaryOperator<PoolSpec> neutral = asked -> {
            PoolSpec pool = lifo ? asked.reusing(PoolSpec.Reuse.LIFO) : asked;
            return grown.contains(pool.type()) && grows(pool) ? pool.sized(0, pool.maxSize(), pool.whenEmpty()) : pool;
        };
        return lifo || !grown.isEmpty() ? Optional.of(neutral) : Optional.empty();
    }

    @Override
    public void prewarming(Actor actor) {
        TypeHistory type = historyOf(actor);
        if (type.constructed == null
                && type.lives == 0
                && grows(world.pools().of(actor).asked())) {
            type.constructed = read(actor);
        }
    }

    @Override
    public void spawned(Actor actor) {

        TypeHistory type = historyOf(actor);
        if (type.constructed != null) {
            type.setByPrewarming.addAll(differing(type.constructed, read(actor)));
            type.constructed = null;
        }
        type.isReordered |= isReordered(actor);
        if (type.isReordered || !type.setByPrewarming.isEmpty()) {
            beforeHooks.put(actor, noteIdle(actor, type));
        }
    }

    @Override
    public void began(Actor actor) {
        Map<Field, Long> before = beforeHooks.remove(actor);
        if (before != null) {
            TypeHistory type = historyOf(actor);
            Map<Field, Long> after = read(actor);
            type.firstAfterHooks = Objects.requireNonNullElse(type.firstAfterHooks, after);
            type.lives++;
            type.startsDiffer.addAll(differing(type.firstAfterHooks, after));
            differing(before, after).forEach(field -> type.writes.merge(field, 1L, Long::sum));
        }
    }

    /** A life may end inside its own spawn hook. */
    @Override
    public void returned(Actor actor, ReturnCause cause) {
        began(actor);
    }

    @Override
    public void freed(Actor actor) {
        TypeHistory type = historyOf(actor);
        if (type.isReordered) {
            noteIdle(actor, type);
        }
    }

    private Map<Field, Long> noteIdle(Actor actor, TypeHistory type) {
        Map<Field, Long> now = read(actor);
        type.firstBeforeHooks = Objects.requireNonNullElse(type.firstBeforeHooks, now);
        type.leftBehind.addAll(differing(type.firstBeforeHooks, now));
        return now;
    }

    /** An owner's pool comes with the owner's object, so the order of the owner's pool counts too. */
    private boolean isReordered(Actor actor) {
        Actor owner = world.pools().ownerOf(actor);
        return world.pools().of(actor).asked().reuse() != PoolSpec.Reuse.LIFO
                || (owner != null && historyOf(owner).isReordered);
    }

    /** Any other pool is prewarmed whatever its size. */
    private static boolean grows(PoolSpec pool) {
        return pool.whenEmpty() == PoolSpec.WhenEmpty.GROW;
    }

    private TypeHistory historyOf(Actor actor) {
        return types.computeIfAbsent(actor.type(), _ -> new TypeHistory());
    }

    private Map<Field, Long> read(Actor actor) {
        var hashes = new HashMap<Field, Long>();
        for (int part = 0; part < actor.type().parts(); part++) {
            for (var field : fields.of(actor, part).entrySet()) {
                long hash = ValueHash.ofField(field.getValue());
                if (hash != ValueHash.BLANK
                        && (part > 0 || !actor.type().spec().fields().containsKey(field.getKey()))) {
                    hashes.put(new Field(part, field.getKey()), hash);
                }
            }
        }
        return hashes;
    }

    private static List<Field> differing(Map<Field, Long> a, Map<Field, Long> b) {
        return a.equals(b)
                ? List.of()
                : Stream.concat(a.keySet().stream(), b.keySet().stream())
                        .distinct()
                        .filter(field -> !Objects.equals(a.get(field), b.get(field)))
                        .toList();
    }
}
