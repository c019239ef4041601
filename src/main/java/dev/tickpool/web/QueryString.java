package dev.tickpool.web;

import dev.tickpool.text.InputError;
import dev.tickpool.text.Suggestion;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.springframework.http.server.reactive.ServerHttpRequest;
import org.springframework.util.MultiValueMap;

/** A request's parameters. One that its route does not have is an error, since a typo would change the answer. */
final class QueryString {
    private static final int DEFAULT_LIMIT = 1_000;
    private static final int HIGHEST_LIMIT = 100_000;

    private final MultiValueMap<String, String> given;

    QueryString(ServerHttpRequest request, String... known) {
        given = request.getQueryParams();
        for (String parameter : given.keySet()) {
            if (!List.of(known).contains(parameter)) {
                throw new InputError(
                        "?" + parameter + ": " + Suggestion.unknown("parameter", parameter, List.of(known)));
            }
        }
    }

    @Nullable
    String text(String parameter) {
        return given.getFirst(parameter);
    }

    String text(String parameter, String fallback) {
        return Objects.requireNonNullElse(text(parameter), fallback);
    }

    /** With commas between them, or with the parameter given again. */
    List<String> words(String parameter) {
        List<String> words = given.getOrDefault(parameter, List.of()).stream()
                .flatMap(text -> Stream.of(Objects.requireNonNullElse(text, "").split(",", -1)))
                .map(String::strip)
                .distinct()
                .toList();
        if (words.contains("")) {
            throw new InputError("?" + parameter + ": expected names with commas between, such as x,y");
        }
        return words;
    }

    boolean flag(String parameter) {
        return switch (text(parameter, "false")) {
            case "true" -> true;
            case "false" -> false;
            default ->
                throw new InputError(parameter + ": expected true or false, but found '" + text(parameter) + "'");
        };
    }

    int limit() {
        String limit = text("limit");
        return limit == null ? DEFAULT_LIMIT : (int) whole("limit", limit, 1, HIGHEST_LIMIT);
    }

    long after() {
        return whole("after", text("after", "0"), 0, Long.MAX_VALUE);
    }

    static long whole(String parameter, String text, long min, long max) {
        try {
            long number = Long.parseLong(text);
            if (number >= min && number <= max) {
                return number;
            }
        } catch (NumberFormatException _) {
            // It gets the same error as a number out of range.
        }
        String range = max == Long.MAX_VALUE ? "of at least " + min : "from " + min + " to " + max;
        throw new InputError(parameter + ": expected a whole number " + range + ", but found '" + text + "'");
    }
}
