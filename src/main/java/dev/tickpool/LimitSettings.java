package dev.tickpool;

import dev.tickpool.scenario.document.InputError;
import dev.tickpool.scenario.document.Suggestion;
import java.time.Duration;
import java.time.temporal.ChronoUnit;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.ToLongFunction;
import org.springframework.boot.context.properties.bind.Bindable;
import org.springframework.boot.context.properties.bind.Binder;
import org.springframework.boot.convert.DurationStyle;
import org.springframework.core.env.Environment;
import org.springframework.util.unit.DataSize;

/** The settings under {@code tickpool.limits}, in any of Spring's spellings. Each must be above zero. */
final class LimitSettings {
    private static final String PREFIX = "tickpool.limits";

    private final Map<String, String> unread = new LinkedHashMap<>();
    private final List<String> known = new ArrayList<>();

    LimitSettings(Environment environment) {
        Binder.get(environment)
                .bind(PREFIX, Bindable.mapOf(String.class, String.class))
                .orElseGet(Map::of)
                .forEach((name, value) -> unread.putIfAbsent(plain(name), value));
    }

    int count(String name, int fallback) {
        return count(name, fallback, Integer.MAX_VALUE);
    }

    int count(String name, int fallback, int most) {
        return (int) read(name, fallback, most, "a whole number from 1 to " + most, Long::parseLong);
    }

    long longCount(String name, long fallback) {
        return read(name, fallback, Long.MAX_VALUE, "a whole number above 0", Long::parseLong);
    }

    /** For what has to fit in one array. */
    int arrayBytes(String name, int fallback) {
        return (int) read(name, fallback, 1L << 30, "a size of at most 1GB, such as 16MB", LimitSettings::size);
    }

    long bytes(String name, long fallback) {
        return read(name, fallback, Long.MAX_VALUE, "a size such as 256MB", LimitSettings::size);
    }

    Duration time(String name, Duration fallback) {
        return Duration.ofNanos(read(
                name,
                fallback.toNanos(),
                Long.MAX_VALUE,
                "a time such as 500ms or 5s",
                text -> DurationStyle.detectAndParse(text, ChronoUnit.SECONDS).toNanos()));
    }

    /** A misspelt limit would leave its default in force, unnoticed. */
    void refuseUnread() {
        for (String name : unread.keySet()) {
            throw new InputError(PREFIX + ": " + Suggestion.unknown("limit", name, known));
        }
    }

    private long read(String name, long fallback, long most, String expected, ToLongFunction<String> parse) {
        known.add(name);
        String text = unread.remove(plain(name));
        var error = new InputError(PREFIX + "." + name + ": expected " + expected + ", but found '" + text + "'");
        try {
            long value = text == null ? fallback : parse.applyAsLong(text.strip());
            if (value < 1 || value > most) {
                throw error;
            }
            return value;
        } catch (IllegalArgumentException | ArithmeticException e) {
            throw error;
        }
    }

    private static long size(String text) {
        return DataSize.parse(text.toUpperCase(Locale.ROOT)).toBytes();
    }

    private static String plain(String name) {
        return name.replaceAll("[-._]", "").toLowerCase(Locale.ROOT);
    }
}
