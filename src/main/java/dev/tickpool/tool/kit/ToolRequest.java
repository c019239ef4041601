package dev.tickpool.tool.kit;

import static java.util.stream.Collectors.joining;

import dev.tickpool.job.Seeds;
import dev.tickpool.text.InputError;
import dev.tickpool.text.Json;
import dev.tickpool.text.Node;
import java.math.BigDecimal;
import java.util.List;
import java.util.Objects;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * What a tool is asked.
 *
 * @param old a second scenario, for a tool that compares two
 * @param options by {@link ToolOption#key}. The command line gives each as text, and a client may also give JSON data
 * @param wantsPage whether the document will be drawn as a page, with plots
 */
public record ToolRequest(
        ScenarioInput scenario, @Nullable ScenarioInput old, Node options, Origin origin, boolean wantsPage) {
    public enum Origin {
        COMMAND_LINE,
        REST,
        /** The service has accepted it before, perhaps in an earlier release, and must not refuse it now. */
        STORED
    }

    /** How the user spells that option, for a message. */
    public String nameOf(String key) {
        return origin == Origin.COMMAND_LINE ? "--" + key : key;
    }

    /** The option's value as the command line would give it; null if it is not given. */
    public @Nullable String text(String key) {
        return options.get(key).orNull(value -> asText(value.data()));
    }

    /**
     * An option that is {@code KEY=VALUE}, a list of those, or an object of keys and values.
     *
     * @param spelling writes each value of such an object
     */
    public List<String> assignments(String key, Function<@Nullable Object, String> spelling) {
        Node given = options.get(key);
        if (given.isText() || given.isList()) {
            return given.isText()
                    ? List.of(given.text())
                    : given.items().stream().map(Node::text).toList();
        }
        return given.entries().entrySet().stream()
                .map(entry ->
                        entry.getKey() + "=" + spelling.apply(entry.getValue().data()))
                .toList();
    }

    public @Nullable Long whole(String key) {
        String text = text(key);
        try {
            return text == null ? null : Long.valueOf(text.strip());
        } catch (NumberFormatException _) {
            throw new InputError(nameOf(key) + ": '" + text + "' is not a whole number");
        }
    }

    /** Null if none are given. */
    public @Nullable Seeds seeds() {
        Node seeds = options.get("seeds");
        if (!seeds.present() || seeds.isText()) {
            return seeds.orNull(text -> Seeds.parse(text.text()));
        }
        if (!seeds.isList() || seeds.items().isEmpty()) {
            throw seeds.expected("a range such as \"1..100\", or a list of at least one seed");
        }
        return Seeds.parse(seeds.items().stream()
                .map(seed -> Long.toString(seed.whole(Long.MIN_VALUE, Long.MAX_VALUE)))
                .collect(joining(",")));
    }

    /** For {@link ToolOption#MANY_SEEDS}. */
    public Seeds manySeeds() {
        return Objects.requireNonNullElseGet(seeds(), () -> Seeds.parse("1..100"));
    }

    /** JSON data as it would be typed: text without quotes, and a number without an exponent. */
    public static String asText(@Nullable Object value) {
        return switch (value) {
            case String text -> text;
            case Double number
            when Double.isFinite(number) ->
                BigDecimal.valueOf(number).stripTrailingZeros().toPlainString();
            case null, default -> Json.text(value);
        };
    }
}
