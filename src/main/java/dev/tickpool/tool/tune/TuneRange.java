package dev.tickpool.tool.tune;

import dev.tickpool.scenario.Draft;
import dev.tickpool.text.InputError;
import dev.tickpool.text.KeyPath;
import dev.tickpool.text.NumberRange;
import java.math.BigDecimal;

/**
 * The values that a key may take, numbered from 0 to {@code last}.
 *
 * @param typed the key with its {@code +}, if it has one
 */
public record TuneRange(String typed, BigDecimal from, BigDecimal step, long last) {

    /** Without a step, a range of decimals is cut into at least 10 to this power. */
    private static final int DIGITS = 3;

    private static final long MOST_STEPS = 1_000_000_000_000_000L;

    /** Reads {@code key=100..400} or {@code key=0..1:0.05}. The draft tells whether the key takes whole numbers. */
    public static TuneRange parse(String text, Draft draft) {
        int equals = text.indexOf('=');
        NumberRange given = equals < 1 ? null : NumberRange.parse(text.substring(equals + 1));
        if (given == null) {
            throw new InputError("vary " + text + ": expected one key and a range, such as params.hp=100..400");
        }
        String typed = text.substring(0, equals).strip();
        BigDecimal width = given.width();
        boolean isFractionNow =
                KeyPath.parse(Draft.bare(typed)).get(draft.document()).data() instanceof Double;
        // Nobody searches 0..1 for a whole number.
        boolean isWhole = !isFractionNow && given.hasWholeEnds() && width.compareTo(BigDecimal.ONE) > 0;
        BigDecimal step = given.step() != null
                ? given.step()
                : isWhole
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
        return new TuneRange(typed, given.first(), step, steps.longValue());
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
