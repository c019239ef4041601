package dev.tickpool.job.sweep;

import dev.tickpool.scenario.Draft;
import dev.tickpool.text.DocumentLimits;
import dev.tickpool.text.Documents;
import dev.tickpool.text.InputError;
import dev.tickpool.text.Json;
import dev.tickpool.text.Place;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * A key that a sweep varies.
 *
 * @param typed the key with its {@code +}, if it has one
 * @param values JSON data, all different
 */
public record Axis(String typed, List<@Nullable Object> values) {
    private static final String NUMBER =
            "([-+]?(?:[0-9]{1,15}(?:\\.[0-9]{1,15})?|\\.[0-9]{1,15})(?:[eE][-+]?[0-9]{1,2})?)";
    private static final Pattern RANGE = Pattern.compile(NUMBER + " ?\\.\\. ?" + NUMBER + "(?::" + NUMBER + ")?");
    private static final Pattern PLAIN_WORD = Pattern.compile("[\\w./-]+");

    public Axis(String typed, List<@Nullable Object> values) {
        this.typed = typed;
        this.values = values;
        String key = Draft.bare(typed);
        if (key.equals(Columns.SEED)) {
            throw new InputError("vary: the seed is not varied as a key; give it as seeds");
        }
        if (values.isEmpty()) {
            throw new InputError("vary: " + key + " has no values");
        }
        var seen = new HashSet<String>();
        for (var value : values) {
            if (!seen.add(Cells.toCsv(value))) {
                throw new InputError("vary: " + key + " has the value " + Json.text(value) + " twice");
            }
        }
    }

    /** Reads {@code key=a,b,c}. A value is YAML, as for {@code --set}, or a range such as {@code 0..1:0.25}. */
    public static Axis parse(String text) {
        int equals = text.indexOf('=');
        if (equals < 1) {
            throw new InputError("--vary " + text + ": expected KEY=VALUES, such as params.ways=3,5,7");
        }
        var values = new ArrayList<@Nullable Object>();
        for (String item : split(text.substring(equals + 1))) {
            var range = RANGE.matcher(item);
            if (item.isEmpty()) {
                throw new InputError("--vary " + text + ": a value is empty; write \"\" for empty text");
            } else if (range.matches()) {
                values.addAll(range(range, text));
            } else {
                values.add(value(item));
            }
        }
        return new Axis(text.substring(0, equals).strip(), values);
    }

    public static Axis fixed(String key, @Nullable Object value) {
        return new Axis(key, Collections.<@Nullable Object>singletonList(value));
    }

    public String key() {
        return Draft.bare(typed);
    }

    /** Throws if a value would be refused as a typo by {@code --set}. */
    public void refuseTypos(Draft draft) {
        values.forEach(value -> draft.refuseTypo(typed, value, Place.in("vary " + typed + "=" + spell(value))));
    }

    /** How {@code --set} is given this value. */
    public static String spell(@Nullable Object value) {
        boolean plain = value instanceof String text && PLAIN_WORD.matcher(text).matches() && readsAsItself(text);
        return plain ? String.valueOf(value) : Json.text(value);
    }

    private static boolean readsAsItself(String text) {
        try {
            return text.equals(
                    Documents.read(text, null, DocumentLimits.DEFAULT).data());
        } catch (InputError notYaml) {
            return false;
        }
    }

    /** Counted in decimals, so that {@code 0..1:0.1} has 0.3, and ends at 1. */
    private static List<@Nullable Object> range(MatchResult range, String text) {
        var first = new BigDecimal(range.group(1));
        var last = new BigDecimal(range.group(2));
        if (range.group(3) == null && (first.scale() > 0 || last.scale() > 0)) {
            throw new InputError("--vary " + text + ": a range of decimals needs a step, as in 0..1:0.25");
        }
        var step = range.group(3) == null ? BigDecimal.ONE : new BigDecimal(range.group(3));
        if (step.signum() <= 0 || last.compareTo(first) < 0) {
            throw new InputError("--vary " + text + ": a range goes upwards, by a step above 0, as in 100..200:50");
        }
        BigDecimal steps = last.subtract(first).divideToIntegralValue(step);
        if (steps.compareTo(BigDecimal.valueOf(Sweep.MOST_COMBINATIONS)) >= 0) {
            throw new InputError("--vary " + text + ": a range has at most " + Sweep.MOST_COMBINATIONS + " values");
        }
        return IntStream.rangeClosed(0, steps.intValue())
                .mapToObj(count -> first.add(step.multiply(BigDecimal.valueOf(count))))
                .<@Nullable Object>map(number -> Json.parse(number.toPlainString()))
                .toList();
    }

    private static @Nullable Object value(String item) {
        // Where YAML sees a comment or a reserved sign, as in #ff0000 or @home, plain text was meant.
        if ("#@`%".indexOf(item.charAt(0)) >= 0) {
            return item;
        }
        return Documents.read(item, "--vary value " + item, DocumentLimits.DEFAULT)
                .data();
    }

    /** At the commas that are outside brackets and quotes. */
    private static List<String> split(String text) {
        var items = new ArrayList<String>();
        int start = 0;
        int depth = 0;
        char quote = 0;
        for (int at = 0; at < text.length(); at++) {
            char letter = text.charAt(at);
            if (quote != 0) {
                at += quote == '"' && letter == '\\' ? 1 : 0;
                quote = letter == quote ? 0 : quote;
            } else if ((letter == '"' || letter == '\'') && (at == 0 || " ,:[{'".indexOf(text.charAt(at - 1)) >= 0)) {
                quote = letter;
            } else if ("[{(".indexOf(letter) >= 0) {
                depth++;
            } else if ("]})".indexOf(letter) >= 0) {
                depth = Math.max(depth - 1, 0);
            } else if (letter == ',' && depth == 0) {
                items.add(text.substring(start, at).strip());
                start = at + 1;
            }
        }
        items.add(text.substring(start).strip());
        return items;
    }
}
