package dev.tickpool.text;

import java.math.BigDecimal;
import java.math.MathContext;
import java.util.regex.Pattern;

/** A share of a whole, as users write and read it. */
public final class Percent {
    private static final Pattern FORM =
            Pattern.compile("\\s*([0-9]{1,9}(?:\\.[0-9]{0,18})?|\\.[0-9]{1,18})\\s*(%?)\\s*");

    private Percent() {}

    /** Reads {@code 20%} or {@code 0.2}. A bare 20 is refused, since it could as well be a number of actors. */
    public static BigDecimal parse(String option, String text) {
        var parts = FORM.matcher(text);
        if (!parts.matches()) {
            throw new InputError(option + ": '" + text + "' is not a share such as 20% or 0.1%");
        }
        var number = new BigDecimal(parts.group(1));
        if (parts.group(2).isEmpty() && number.compareTo(BigDecimal.ONE) >= 0) {
            throw new InputError(option + ": '" + text + "' needs its unit; did you mean " + text.strip() + "%?");
        }
        return parts.group(2).isEmpty() ? number : number.movePointLeft(2);
    }

    /** To three digits, and never 0% or 100% unless it is so. */
    public static String text(double share) {
        BigDecimal percent = BigDecimal.valueOf(share).movePointRight(2).round(new MathContext(3));
        return (share < 1 ? percent.min(new BigDecimal("99.9")) : percent)
                        .stripTrailingZeros()
                        .toPlainString() + "%";
    }
}
