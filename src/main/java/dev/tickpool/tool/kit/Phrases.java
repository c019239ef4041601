package dev.tickpool.tool.kit;

import java.math.BigDecimal;
import java.math.MathContext;
import java.util.List;

/** Wording that several tools' documents share. */
public final class Phrases {
    private static final MathContext FOUR_DIGITS = new MathContext(4);

    private Phrases() {}

    /** As {@code a, b, and 3 more}. */
    public static String some(List<String> items, int shown) {
        String first = String.join(", ", items.subList(0, Math.min(shown, items.size())));
        return items.size() > shown ? first + ", and " + (items.size() - shown) + " more" : first;
    }

    /** To four digits, or to a whole number if it has more before the point. */
    public static Number rounded(double value) {
        if (!Double.isFinite(value)) {
            return value;
        }
        if (Math.abs(value) >= 1000 || value == Math.rint(value)) {
            return Math.abs(value) < Long.MAX_VALUE ? (Number) Math.round(value) : (Number) value;
        }
        return new BigDecimal(value).round(FOUR_DIGITS).doubleValue();
    }
}
