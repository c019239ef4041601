package dev.tickpool.script.host;

import org.graalvm.polyglot.HostAccess;

/** {@code Math}'s functions with the same bits on every machine. Those that StrictMath lacks are built on it. */
public final class ExactMaths {
    private static final double LN_2 = StrictMath.log(2);
    /** Above this, adding 1 to a square changes nothing. */
    private static final double LARGE = 0x1p28;

    @HostAccess.Export
    public double sin(double x) {
        return StrictMath.sin(x);
    }

    @HostAccess.Export
    public double cos(double x) {
        return StrictMath.cos(x);
    }

    @HostAccess.Export
    public double tan(double x) {
        return StrictMath.tan(x);
    }

    @HostAccess.Export
    public double asin(double x) {
        return StrictMath.asin(x);
    }

    @HostAccess.Export
    public double acos(double x) {
        return StrictMath.acos(x);
    }

    @HostAccess.Export
    public double atan(double x) {
        return StrictMath.atan(x);
    }

    @HostAccess.Export
    public double sinh(double x) {
        return StrictMath.sinh(x);
    }

    @HostAccess.Export
    public double cosh(double x) {
        return StrictMath.cosh(x);
    }

    @HostAccess.Export
    public double tanh(double x) {
        return StrictMath.tanh(x);
    }

    @HostAccess.Export
    public double exp(double x) {
        return StrictMath.exp(x);
    }

    @HostAccess.Export
    public double expm1(double x) {
        return StrictMath.expm1(x);
    }

    @HostAccess.Export
    public double log(double x) {
        return StrictMath.log(x);
    }

    @HostAccess.Export
    public double log1p(double x) {
        return StrictMath.log1p(x);
    }

    @HostAccess.Export
    public double log10(double x) {
        return StrictMath.log10(x);
    }

    @HostAccess.Export
    public double cbrt(double x) {
        return StrictMath.cbrt(x);
    }

    @HostAccess.Export
    public double atan2(double y, double x) {
        return StrictMath.atan2(y, x);
    }

    @HostAccess.Export
    public double hypot(double x, double y) {
        return StrictMath.hypot(x, y);
    }

    @HostAccess.Export
    public double pow(double base, double exponent) {
        return StrictMath.pow(base, exponent);
    }

    @HostAccess.Export
    public double log2(double x) {
        double log = StrictMath.log(x) / LN_2;
        return x == Math.scalb(1.0, (int) Math.rint(log)) && x > 0 && Double.isFinite(x) ? Math.rint(log) : log;
    }

    @HostAccess.Export
    public double asinh(double x) {
        double size = Math.abs(x);
        double result = size > LARGE
                ? StrictMath.log(size) + LN_2
                : StrictMath.log1p(size + size * size / (1 + Math.sqrt(1 + size * size)));
        return Math.copySign(result, x);
    }

    @HostAccess.Export
    public double acosh(double x) {
        if (x < 1) {
            return Double.NaN;
        }
        return x > LARGE ? StrictMath.log(x) + LN_2 : StrictMath.log1p(x - 1 + Math.sqrt((x - 1) * (x + 1)));
    }

    @HostAccess.Export
    public double atanh(double x) {
        double size = Math.abs(x);
        return Math.copySign(StrictMath.log1p(2 * size / (1 - size)) / 2, x);
    }
}
