package dev.tickpool.play.fight;

import static java.util.Objects.requireNonNull;

import dev.tickpool.engine.actor.ActorType;
import dev.tickpool.engine.record.Digest;
import java.util.Arrays;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/**
 * Hashes the record of a fight in two halves: its fields, and all else.
 *
 * <p>Each fact is hashed with its tick and added to a sum, so the order within a tick does not count. Each field of a
 * type has a sum of its own over all lives, and those are added up without their names. So two fights have the same
 * fields just when renaming and reordering them turns one into the other.
 */
final class FightHash {
    private static final long SPAWN = -1;
    private static final long HIT = -2;
    private static final long ACTIVE = -3;
    private static final long WORLD = -4;

    private static final class Sum {
        long value;
    }

    /** @param parts for the actor and then each component, the sum of each field */
    private record TypeSums(long name, List<Map<String, Sum>> parts) {}

    private final Map<ActorType, TypeSums> types = new IdentityHashMap<>();
    private long events;

    @SuppressWarnings("EnumOrdinal") // New causes go last.
    void add(TickRecord record) {
        long tick = record.tick();
        for (ActorState spawn : record.spawns()) {
            events += place(new Digest().add(SPAWN).add(tick), spawn)
                    .add(sumsOf(spawn.type()).name())
                    .value();
        }
        for (TickRecord.Hit hit : record.hits()) {
            events += place(place(new Digest().add(HIT).add(tick), hit.low()), hit.high())
                    .value();
        }
        for (ActorState life : record.returns()) {
            add(requireNonNull(life.cause()).ordinal(), tick, life);
        }
        TickRecord.Snapshot end = record.snapshot();
        if (end != null) {
            end.actors().forEach(life -> add(ACTIVE, tick, life));
            var world = new Digest().add(WORLD).add(tick).add(end.time());
            end.counters().forEach((path, counter) -> world.add(path).add(counter.value()));
            events += world.add(ValueHash.of(Arrays.asList(end.metrics(), end.draws(), end.output(), end.stopped())))
                    .value();
        }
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

    private void add(long kind, long tick, ActorState life) {
        var motion = place(new Digest().add(kind).add(tick), life);
        events += motion.add(life.vx())
                .add(life.vy())
                .add(life.vz())
                .add(life.angle())
                .value();
        for (int part = 0; part < life.fields().size(); part++) {
            for (var field : life.fields().get(part).entrySet()) {
                long value = ValueHash.ofField(field.getValue());
                if (value != ValueHash.BLANK) {
                    sumsOf(life.type()).parts().get(part).computeIfAbsent(field.getKey(), _ -> new Sum()).value +=
                            new Digest().add(tick).add(life.id()).add(value).value();
                }
            }
        }
    }

    private static Digest place(Digest digest, ActorState life) {
        return digest.add(life.id()).add(life.x()).add(life.y()).add(life.z());
    }

    private TypeSums sumsOf(ActorType type) {
        return types.computeIfAbsent(
                type,
                each -> new TypeSums(
                        new Digest().add(each.name()).value(),
                        Stream.<Map<String, Sum>>generate(HashMap::new)
                                .limit(each.parts())
                                .toList()));
    }
}
