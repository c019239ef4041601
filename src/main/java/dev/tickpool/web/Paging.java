package dev.tickpool.web;

import dev.tickpool.scenario.document.InputError;
import dev.tickpool.scenario.document.Suggestion;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import org.springframework.http.server.reactive.ServerHttpRequest;
import org.springframework.util.MultiValueMap;

/** The query of a route that gives {@code {items, next}}. */
final class Paging {
    private static final int DEFAULT_LIMIT = 1_000;
    private static final int HIGHEST_LIMIT = 100_000;

    private final MultiValueMap<String, String> query;
    private final int limit;

    /** @param filters the route's other parameters; any beyond them is an error */
    Paging(ServerHttpRequest request, String... filters) {
        query = request.getQueryParams();
        var known = new ArrayList<>(List.of("limit", "after"));
        known.addAll(List.of(filters));
        allowOnly(known, query);
        String given = text("limit");
        limit = given == null ? DEFAULT_LIMIT : (int) whole("limit", given, 1, HIGHEST_LIMIT);
    }

    int limit() {
        return limit;
    }

    long after() {
        String given = text("after");
        return given == null ? 0 : whole("after", given, 0, Long.MAX_VALUE);
    }

    @Nullable
    String text(String parameter) {
        return query.getFirst(parameter);
    }

    /**
     * @param found up to one more than the limit, which shows that another page follows
     * @param cursor gives the {@code after} that goes on from an item
     */
    <T> Map<String, @Nullable Object> page(List<T> found, Function<T, Object> cursor, Function<T, Object> toData) {
        var page = new LinkedHashMap<String, @Nullable Object>();
        page.put("items", found.stream().limit(limit).map(toData).toList());
        page.put("next", found.size() > limit ? cursor.apply(found.get(limit - 1)) : null);
        return page;
    }

    static void allowOnly(List<String> known, MultiValueMap<String, String> query) {
        for (String parameter : query.keySet()) {
            if (!known.contains(parameter)) {
                throw new InputError("?" + parameter + ": " + Suggestion.unknown("parameter", parameter, known));
            }
        }
    }

    static long whole(String parameter, String text, long min, long max) {
        String range = max == Long.MAX_VALUE ? "of at least " + min : "from " + min + " to " + max;
        var error = new InputError(parameter + ": expected a whole number " + range + ", but found '" + text + "'");
        try {
            long number = Long.parseLong(text);
            if (number < min || number > max) {
                throw error;
            }
            return number;
        } catch (NumberFormatException e) {
            throw error;
        }
    }
}
