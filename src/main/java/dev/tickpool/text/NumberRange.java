package dev.tickpool.text;

import java.math.BigDecimal;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * A range as users type it, such as {@code 100..400} or {@code 0..1:0.25}. It counts in decimals, so that {@code
 * 0..1:0.1} has 0.3 and ends at 1.
 */
public record NumberRange(
        BigDecimal first, BigDecimal last, @Nullable BigDecimal step) {
    private static final String NUMBER =
            "\\s*([-+]?(?:[0-9]{1,15}(?:\\.[0-9]{1,15})?|\\.[0-9]{1,15})(?:[eE][-+]?[0-9]{1,2})?)\\s*";
    private static final Pattern FORM = Pattern.compile(NUMBER + "\\.\\." + NUMBER + "(?::" + NUMBER + ")?");

    /** Null for text of any other form. */
    public static @Nullable NumberRange parse(String text) {
        var parts = FORM.matcher(text);
        return parts.matches()
                ? new NumberRange(
                        new BigDecimal(parts.group(1)),
                        new BigDecimal(parts.group(2)),
                        parts.group(3) == null ? null : new BigDecimal(parts.group(3)))
                : null;
    }

    public BigDecimal width() {
        return last.subtract(first);
    }

    public boolean hasWholeEnds() {
        return first.scale() <= 0 && last.scale() <= 0;
    }
}
