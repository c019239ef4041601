package dev.tickpool.play.fight;

import dev.tickpool.engine.record.Digest;
import dev.tickpool.engine.report.Reference;
import dev.tickpool.script.Fields;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Hashes JSON data, and the values that {@link Fields} reads. */
final class ValueHash {
    /** What all blank fields hash to. */
    static final long BLANK = 0;

    private static final long NOTHING = 1;
    private static final long FLAG = 2;
    private static final long NUMBER = 3;
    private static final long TEXT = 4;
    private static final long ACTOR = 5;
    private static final long LIST = 6;
    private static final long ENTRY = 7;
    private static final long OBJECT = 8;

    private ValueHash() {}

    static long ofField(@Nullable Object value) {
        return Fields.isBlank(value) ? BLANK : of(value);
    }

    /** An object's members count by name and in any order, and one that is null counts as missing. */
    static long of(@Nullable Object value) {
        return switch (value) {
            case null -> NOTHING;
            // Processors differ in the bits of a NaN, which doubleToLongBits makes the same.
            case Number number -> pair(NUMBER, Double.doubleToLongBits(number.doubleValue() + 0.0));
            case Boolean flag -> pair(FLAG, flag ? 1 : 0);
            case Reference actor -> pair(ACTOR, actor.id());
            case Map.Entry<?, ?> entry -> pair(pair(ENTRY, of(entry.getKey())), of(entry.getValue()));
            case List<?> items -> {
                var digest = new Digest().add(LIST);
                items.forEach(item -> digest.add(of(item)));
                yield digest.value();
            }
            case Map<?, ?> members -> {
                long sum = 0;
                for (var member : members.entrySet()) {
                    sum += member.getValue() == null ? 0 : pair(of(member.getKey()), of(member.getValue()));
                }
                yield pair(OBJECT, sum);
            }
            default -> new Digest().add(TEXT).add(value.toString()).value();
        };
    }

    private static long pair(long first, long second) {
        return new Digest().add(first).add(second).value();
    }
}
