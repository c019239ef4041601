package dev.tickpool.play.fight;

import dev.tickpool.engine.actor.ActorType;
import dev.tickpool.engine.record.Digest;
import it.unimi.dsi.fastutil.ints.Int2ObjectMap;
import it.unimi.dsi.fastutil.ints.Int2ObjectOpenHashMap;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Hashes the record of a fight in two halves: its fields, and all else.
 *
 * <p>Each fact is hashed with its tick and added to a sum, so the order within a tick does not count. Each field of a
 * type has a sum of its own over all lives, and those are added up without their names. So two fights have the same
 * fields just when renaming and reordering them turns one into the other.
 */
final class FightHash implements FightRecord {
    private static final long SPAWN = -1;
    private static final long HIT = -2;
    private static final long ACTIVE = -3;
    private static final long WORLD = -4;

    private static final class Sum {
        long value;
    }

    /** @param parts for the actor and then each component, the sum of each field */
    private record TypeSums(long name, List<Map<String, Sum>> parts) {}

    /** By the type's index. */
    private final Int2ObjectMap<TypeSums> types = new Int2ObjectOpenHashMap<>();

    private long events;

    @Override
    public void spawned(long tick, ActorState life) {
        events += place(new Digest().add(SPAWN).add(tick), life)
                .add(sumsOf(life.type()).name())
                .value();
    }

    @Override
    public void hit(long tick, ActorState low, ActorState high) {
        events += place(place(new Digest().add(HIT).add(tick), low), high).value();
    }

    @Override
    @SuppressWarnings("EnumOrdinal") // New causes go last.
    public void seen(long tick, ActorState life) {
        var motion = place(
                new Digest()
                        .add(life.cause() == null ? ACTIVE : life.cause().ordinal())
                        .add(tick),
                life);
        events += motion.add(life.vx())
                .add(life.vy())
                .add(life.vz())
                .add(life.angle())
                .value();
        for (int part = 0; part < life.fields().size(); part++) {
            if (!life.fields().get(part).isEmpty()) {
                add(
                        life.fields().get(part),
                        sumsOf(life.type()).parts().get(part),
                        new Digest().add(tick).add(life.id()).value());
            }
        }
    }

    @Override
    public void snapshot(long tick, WorldSnapshot world) {
        long state = ValueHash.of(Arrays.asList(
                world.time(), world.counters(), world.metrics(), world.draws(), world.output(), world.stopped()));
        events += new Digest().add(WORLD).add(tick).add(state).value();
    }

    /** All but the fields. */
    long events() {
        return events;
    }

    long fields() {
        long all = 0;
        for (TypeSums type : types.values()) {
            for (int part = 0; part < type.parts().size(); part++) {
                long sums = type.parts().get(part).values().stream()
                        .mapToLong(sum -> new Digest().add(sum.value).value())
                        .sum();
                all += sums == 0
                        ? 0
                        : new Digest().add(part == 0 ? 0L : 1L).add(sums).value();
            }
        }
        return all;
    }

    /** @param moment stands for the life and the tick */
    private static void add(Map<String, @Nullable Object> fields, Map<String, Sum> sums, long moment) {
        fields.forEach((name, field) -> {
            long value = ValueHash.ofField(field);
            if (value != ValueHash.BLANK) {
                sums.computeIfAbsent(name, _ -> new Sum()).value +=
                        new Digest().add(moment).add(value).value();
            }
        });
    }

    private static Digest place(Digest digest, ActorState life) {
        return digest.add(life.id()).add(life.x()).add(life.y()).add(life.z());
    }

    private TypeSums sumsOf(ActorType type) {
        TypeSums sums = types.get(type.index());
        if (sums == null) {
            var parts = Stream.<Map<String, Sum>>generate(HashMap::new)
                    .limit(type.parts())
                    .toList();
            sums = new TypeSums(new Digest().add(type.name()).value(), parts);
            types.put(type.index(), sums);
        }
        return sums;
    }
}
