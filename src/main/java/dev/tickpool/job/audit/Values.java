package dev.tickpool.job.audit;

import dev.tickpool.engine.report.Inspection.Reference;
import java.util.Collection;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** The leaves of an inspection: when two count as the same, and how one is shown. */
final class Values {
    private Values() {}

    static boolean differ(String path, Map<String, @Nullable Object> reused, Map<String, @Nullable Object> fresh) {
        var was = reused.get(path);
        var shouldBe = fresh.get(path);
        if (shouldBe instanceof Reference reference && !reference.active()) {
            return false; // It is reported as a stale reference.
        }
        if (!fresh.containsKey(path)) {
            // Clearing a field that a new object does not have yet is a reset. If it matters, the results will tell.
            return !isBlank(was);
        }
        if (was instanceof Number a && shouldBe instanceof Number b) {
            return a.doubleValue() != b.doubleValue() && !a.equals(b);
        }
        return !Objects.equals(was, shouldBe);
    }

    private static boolean isBlank(@Nullable Object value) {
        return switch (value) {
            case null -> true;
            case Boolean flag -> !flag;
            case Number number -> number.doubleValue() == 0;
            case String text -> text.isEmpty();
            case Collection<?> list -> list.isEmpty();
            case Map<?, ?> map -> map.isEmpty();
            default -> false;
        };
    }

    /** As JSON data. */
    static @Nullable Object data(@Nullable Object value) {
        return switch (value) {
            case Reference actor -> actor.type() + " #" + actor.id() + (actor.active() ? "" : " (returned)");
            case Double number when !Double.isFinite(number) -> number.toString();
            case Double number when number == (double) number.longValue() -> number.longValue();
            case null, default -> value;
        };
    }

    static String text(@Nullable Object value) {
        if (value == null) {
            return "unset";
        }
        return value instanceof String text ? '"' + text + '"' : String.valueOf(data(value));
    }
}
