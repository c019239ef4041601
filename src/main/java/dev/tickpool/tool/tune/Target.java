package dev.tickpool.tool.tune;

import com.fasterxml.jackson.annotation.JsonIgnore;
import dev.tickpool.text.InputError;
import dev.tickpool.text.Percent;
import java.math.BigDecimal;
import java.math.MathContext;
import org.jspecify.annotations.Nullable;

/**
 * What a search aims at.
 *
 * @param path {@code met}, or the path in a summary of a number whose mean is meant
 * @param precision half the width that the confirmed result's interval may have; null for that of a usual number of runs
 */
public record Target(String path, double value, @Nullable Double precision) {
    static final String MET = "met";
    private static final double FIVE_POINTS = 0.05;

    /** Reads {@code met=0.6}, {@code met=60%} or {@code metrics.kills=12}. */
    public static Target parse(String text, @Nullable String precision) {
        int equals = text.lastIndexOf('=');
        if (equals < 1) {
            throw new InputError("target " + text + ": expected PATH=NUMBER, such as met=0.6 or metrics.kills=12");
        }
        String path = text.substring(0, equals).strip();
        boolean share = path.equals(MET);
        double value = number(text.substring(equals + 1), 1, "target " + text);
        if (share && (value <= 0 || value >= 1)) {
            throw new InputError("target " + text + ": a share lies between 0 and 1, as 0.6 or 60% does."
                    + " No number of runs can show that it is exactly 0 or 1, so aim at 0.01 or 0.99");
        }
        if (precision == null) {
            return new Target(path, value, share ? FIVE_POINTS : null);
        }
        double margin = number(precision, share ? 1 : Math.abs(value), "precision " + precision);
        if (margin <= 0 || (share && (margin < 0.005 || margin >= 0.5))) {
            throw new InputError("precision " + precision + ": it must be "
                    + (share ? "from 0.005 to below 0.5, as 0.02 or 2% is" : "above 0"));
        }
        return new Target(path, value, margin);
    }

    /** @param whole what 100% is */
    private static double number(String text, double whole, String subject) {
        String digits = text.strip();
        try {
            double number = digits.endsWith("%")
                    ? new BigDecimal(digits.substring(0, digits.length() - 1).strip())
                                    .movePointLeft(2)
                                    .doubleValue()
                            * whole
                    : new BigDecimal(digits).doubleValue();
            if (Double.isFinite(number)) {
                return number;
            }
        } catch (NumberFormatException _) {
            // It is refused as an infinite one is.
        }
        throw new InputError(subject + ": '" + digits + "' is not a number");
    }

    @JsonIgnore
    public boolean isShare() {
        return path.equals(MET);
    }

    /** A result for a person to read. */
    public String show(double result) {
        return isShare()
                ? Percent.text(result)
                : new BigDecimal(result)
                        .round(new MathContext(5))
                        .stripTrailingZeros()
                        .toPlainString();
    }
}
