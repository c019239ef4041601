package dev.tickpool.job.diff;

import dev.tickpool.text.InputError;
import java.util.List;

/**
 * What a diff passes over.
 *
 * @param tolerance how far apart two numbers may be
 */
public record Leniency(double tolerance, List<String> ignoredTypes) {
    /** Rounding grows with a number, so a large one may also be off by this share of itself. */
    private static final double ROUNDING = 1e-9;

    public Leniency {
        if (!Double.isFinite(tolerance) || tolerance < 0) {
            throw new InputError("tolerance: it must be a finite number from 0, such as 1e-9, but is " + tolerance);
        }
    }

    boolean same(double a, double b) {
        double apart = Math.abs(a - b);
        if (!Double.isFinite(apart)) {
            return Double.compare(a, b) == 0;
        }
        return apart <= tolerance || apart <= Math.min(tolerance, ROUNDING) * Math.abs(a);
    }

    /** Rounding may carry a heading from 180° to -180°. */
    boolean sameAngle(double a, double b) {
        return same(a, b) || (tolerance > 0 && same(Math.IEEEremainder(a - b, 360), 0));
    }
}
