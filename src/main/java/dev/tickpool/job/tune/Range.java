package dev.tickpool.job.tune;

import dev.tickpool.scenario.Draft;
import dev.tickpool.text.InputError;
import dev.tickpool.text.KeyPath;
import java.math.BigDecimal;
import java.util.regex.Pattern;

/**
 * The values that a key may take, numbered from 0 to {@code last}.
 *
 * @param typed the key with its {@code +}, if it has one
 */
public record Range(String typed, BigDecimal from, BigDecimal step, long last) {
    private static final String NUMBER =
            "\\s*([-+]?(?:[0-9]{1,15}(?:\\.[0-9]{1,15})?|\\.[0-9]{1,15})(?:[eE][-+]?[0-9]{1,2})?)\\s*";
    private static final Pattern FORM =
            Pattern.compile("([^=]+)=" + NUMBER + "\\.\\." + NUMBER + "(?::" + NUMBER + ")?");
    /** Without a step, a range of decimals is cut into at least 10 to this power. */
    private static final int DIGITS = 3;

    private static final long MOST_STEPS = 1_000_000_000_000_000L;

    /** Reads {@code key=100..400} or {@code key=0..1:0.05}. The draft tells whether the key takes whole numbers. */
    public static Range parse(String text, Draft draft) {
        var parts = FORM.matcher(text);
        if (!parts.matches()) {
            throw new InputError("vary " + text + ": expected one key and a range, such as params.hp=100..400");
        }
        String typed = parts.group(1).strip();
        var from = new BigDecimal(parts.group(2));
        var to = new BigDecimal(parts.group(3));
        var width = to.subtract(from);
        var step = parts.group(4) != null
                ? new BigDecimal(parts.group(4))
                : isWhole(
                                from,
                                to,
                                KeyPath.parse(Draft.bare(typed))
                                                .get(draft.document())
                                                .data()
                                        instanceof Double)
                        ? BigDecimal.ONE
                        : BigDecimal.ONE.scaleByPowerOfTen(width.precision() - width.scale() - 1 - DIGITS);
        if (step.signum() <= 0 || width.compareTo(step) < 0) {
            throw new InputError("vary " + text + ": a range goes upwards, by at least one step above 0");
        }
        var steps = width.divideToIntegralValue(step);
        if (steps.compareTo(BigDecimal.valueOf(MOST_STEPS)) > 0) {
            throw new InputError("vary " + text + ": a range has at most 10^15 steps");
        }
        if (Draft.bare(typed).equals("seed")) {
            throw new InputError("vary: the seed cannot be tuned");
        }
        return new Range(typed, from, step, steps.longValue());
    }

    /** Nobody searches 0..1 for a whole number. */
    private static boolean isWhole(BigDecimal from, BigDecimal to, boolean isFractionNow) {
        return !isFractionNow
                && from.scale() <= 0
                && to.scale() <= 0
                && to.subtract(from).compareTo(BigDecimal.ONE) > 0;
    }

    public String key() {
        return Draft.bare(typed);
    }

    /** As JSON data. */
    public Number value(long index) {
        var value = from.add(step.multiply(BigDecimal.valueOf(index))).stripTrailingZeros();
        boolean whole = value.scale() <= 0 && value.toBigInteger().bitLength() < Long.SIZE;
        return whole ? (Number) value.longValue() : (Number) value.doubleValue();
    }
}
