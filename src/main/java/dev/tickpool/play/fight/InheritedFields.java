package dev.tickpool.play.fight;

import static java.util.Objects.requireNonNull;

import dev.tickpool.api.ReturnCause;
import dev.tickpool.engine.World;
import dev.tickpool.engine.actor.Actor;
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
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Tells whether the size of a pool may have decided what a life found in a field before it wrote to it, as it does for
 * {@code this.after(2, () => { this.angry = true; })} with no reset. In a {@code lifo} pool it cannot, since the same
 * life had the object before at every size. So only other pools are watched.
 *
 * <p>Writing the value that a field already has leaves no trace, so this errs on the side of suspicion.
 */
final class InheritedFields implements Observer {
    private record Field(int part, String name) {}

    /** What one type's lives began with. A reading has the hashes of the undeclared fields that are not blank. */
    private static final class TypeHistory {
        final Map<Field, Long> firstBeforeHooks;

        @Nullable
        Map<Field, Long> firstAfterHooks;

        long lives;
        /** For each field, how many lives' spawn hooks changed it. */
        final Map<Field, Long> writes = new HashMap<>();
        /** The fields in which not all idle objects are alike. */
        final Set<Field> leftBehind = new HashSet<>();
        /** The fields in which not all lives are alike after their spawn hooks. */
        final Set<Field> startsDiffer = new HashSet<>();

        TypeHistory(Map<Field, Long> firstBeforeHooks) {
            this.firstBeforeHooks = firstBeforeHooks;
        }

        /** A hook such as {@code this.hp = 10} shows only in a life whose object had another value. */
        boolean isReset(Field field) {
            long written = writes.getOrDefault(field, 0L);
            return written == lives || (written > 0 && !startsDiffer.contains(field));
        }
    }

    private final World world;
    private final Fields fields;
    /** The watched types, by name. */
    private final Map<String, TypeHistory> types = new HashMap<>();
    /** For the watched lives whose spawn hooks are running. */
    private final ByActor<Map<Field, Long>> beforeHooks = new ByActor<>();

    InheritedFields(World world, Scripts scripts) {
        this.world = world;
        fields = scripts.fields();
        fields.allow(world.limits().outputValues());
    }

    /**
     * Whether the fields may be other than with {@code lifo} pools.
     *
     * @param referredTo the types of the actors that fields have held. A kept reference follows its slot into whichever
     *     life comes next there.
     */
    boolean dependOnReuse(Stream<String> referredTo) {
        return referredTo.anyMatch(types::containsKey)
                || !types.values().stream()
                        .allMatch(type -> type.leftBehind.stream().allMatch(type::isReset));
    }

    @Override
    public void spawned(Actor actor) {
        if (isWatched(actor)) {
            beforeHooks.put(actor, noteIdle(actor));
        }
    }

    @Override
    public void began(Actor actor) {
        Map<Field, Long> before = beforeHooks.remove(actor);
        if (before != null) {
            TypeHistory type = requireNonNull(types.get(actor.type().name()));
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
        if (!types.isEmpty() && isWatched(actor)) {
            noteIdle(actor);
        }
    }

    private Map<Field, Long> noteIdle(Actor actor) {
        Map<Field, Long> now = read(actor);
        TypeHistory type = types.computeIfAbsent(actor.type().name(), _ -> new TypeHistory(now));
        type.leftBehind.addAll(differing(type.firstBeforeHooks, now));
        return now;
    }

    /** An owner's pool comes with the owner's object, so the order of the owner's pool counts too. */
    private boolean isWatched(Actor actor) {
        Actor owner = types.isEmpty() ? null : world.pools().ownerOf(actor);
        return world.pools().of(actor).asked().reuse() != PoolSpec.Reuse.LIFO
                || (owner != null && types.containsKey(owner.type().name()));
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
        return Stream.concat(a.keySet().stream(), b.keySet().stream())
                .distinct()
                .filter(field -> !Objects.equals(a.get(field), b.get(field)))
                .toList();
    }
}
