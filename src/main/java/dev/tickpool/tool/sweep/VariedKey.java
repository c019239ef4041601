package dev.tickpool.tool.sweep;

import dev.tickpool.scenario.Draft;
import dev.tickpool.text.Cells;
import dev.tickpool.text.DocumentLimits;
import dev.tickpool.text.Documents;
import dev.tickpool.text.InputError;
import dev.tickpool.text.Json;
import dev.tickpool.text.NumberRange;
import dev.tickpool.text.Place;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * A key that a sweep varies.
 *
 * @param typed the key with its {@code +}, if it has one
 * @param values JSON data, all different
 */
public record VariedKey(String typed, List<@Nullable Object> values) {

    public VariedKey(String typed, List<@Nullable Object> values) {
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
    public static VariedKey parse(String text) {
        int equals = text.indexOf('=');
        if (equals < 1) {
            throw new InputError("--vary " + text + ": expected KEY=VALUES, such as params.ways=3,5,7");
        }
        var values = new ArrayList<@Nullable Object>();
        for (String item : split(text.substring(equals + 1))) {
            var range = NumberRange.parse(item);
            if (item.isEmpty()) {
                throw new InputError("--vary " + text + ": a value is empty; write \"\" for empty text");
            } else if (range != null) {
                values.addAll(range(range, text));
            } else {
                values.add(value(item));
            }
        }
        return new VariedKey(text.substring(0, equals).strip(), values);
    }

    public String key() {
        return Draft.bare(typed);
    }

    /** Throws if a value would be refused as a typo by {@code --set}. */
    public void refuseTypos(Draft draft) {
        values.forEach(
                value -> draft.refuseTypo(typed, value, Place.in("vary " + typed + "=" + Documents.spell(value))));
    }

    private static List<@Nullable Object> range(NumberRange range, String text) {
        if (range.step() == null && !range.hasWholeEnds()) {
            throw new InputError("--vary " + text + ": a range of decimals needs a step, as in 0..1:0.25");
        }
        BigDecimal step = Objects.requireNonNullElse(range.step(), BigDecimal.ONE);
        if (step.signum() <= 0 || range.width().signum() < 0) {
            throw new InputError("--vary " + text + ": a range goes upwards, by a step above 0, as in 100..200:50");
        }
        BigDecimal steps = range.width().divideToIntegralValue(step);
        if (steps.compareTo(BigDecimal.valueOf(Sweep.MOST_COMBINATIONS)) >= 0) {
            throw new InputError("--vary " + text + ": a range has at most " + Sweep.MOST_COMBINATIONS + " values");
        }
        return IntStream.rangeClosed(0, steps.intValue())
                .mapToObj(count -> range.first().add(step.multiply(BigDecimal.valueOf(count))))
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
