package dev.tickpool.script.host;

import dev.tickpool.script.graal.Arguments;
import dev.tickpool.script.graal.Calls;

/** {@code Math}'s functions with the same bits on every machine. Those that StrictMath lacks are built on it. */
final class ExactMaths implements Calls {
    private static final double LN_2 = StrictMath.log(2);
    /** Above this, adding 1 to a square changes nothing. */
    private static final double LARGE = 0x1p28;

    public double sin(double x) {
        return StrictMath.sin(x);
    }

    public double cos(double x) {
        return StrictMath.cos(x);
    }

    public double tan(double x) {
        return StrictMath.tan(x);
    }

    public double asin(double x) {
        return StrictMath.asin(x);
    }

    public double acos(double x) {
        return StrictMath.acos(x);
    }

    public double atan(double x) {
        return StrictMath.atan(x);
    }

    public double sinh(double x) {
        return StrictMath.sinh(x);
    }

    public double cosh(double x) {
        return StrictMath.cosh(x);
    }

    public double tanh(double x) {
        return StrictMath.tanh(x);
    }

    public double exp(double x) {
        return StrictMath.exp(x);
    }

    public double expm1(double x) {
        return StrictMath.expm1(x);
    }

    public double log(double x) {
        return StrictMath.log(x);
    }

    public double log1p(double x) {
        return StrictMath.log1p(x);
    }

    public double log10(double x) {
        return StrictMath.log10(x);
    }

    public double cbrt(double x) {
        return StrictMath.cbrt(x);
    }

    public double atan2(double y, double x) {
        return StrictMath.atan2(y, x);
    }

    public double hypot(double x, double y) {
        return StrictMath.hypot(x, y);
    }

    public double pow(double base, double exponent) {
        return StrictMath.pow(base, exponent);
    }

    public double log2(double x) {
        double log = StrictMath.log(x) / LN_2;
        return x == Math.scalb(1.0, (int) Math.rint(log)) && x > 0 && Double.isFinite(x) ? Math.rint(log) : log;
    }

    public double asinh(double x) {
        double size = Math.abs(x);
        double result = size > LARGE
                ? StrictMath.log(size) + LN_2
                : StrictMath.log1p(size + size * size / (1 + Math.sqrt(1 + size * size)));
        return Math.copySign(result, x);
    }

    public double acosh(double x) {
        if (x < 1) {
            return Double.NaN;
        }
        return x > LARGE ? StrictMath.log(x) + LN_2 : StrictMath.log1p(x - 1 + Math.sqrt((x - 1) * (x + 1)));
    }

    public double atanh(double x) {
        double size = Math.abs(x);
        return Math.copySign(StrictMath.log1p(2 * size / (1 - size)) / 2, x);
    }

    private double hypotOfAll(Arguments in) {
        double length = 0;
        for (int side = 0; side < in.count(); side++) {
            length = hypot(length, in.toNumber(side));
        }
        return length;
    }

    @Override
    public Object call(String name, Arguments in) {
        return switch (name) {
            case "sin" -> sin(in.toNumber(0));
            case "cos" -> cos(in.toNumber(0));
            case "tan" -> tan(in.toNumber(0));
            case "asin" -> asin(in.toNumber(0));
            case "acos" -> acos(in.toNumber(0));
            case "atan" -> atan(in.toNumber(0));
            case "sinh" -> sinh(in.toNumber(0));
            case "cosh" -> cosh(in.toNumber(0));
            case "tanh" -> tanh(in.toNumber(0));
            case "exp" -> exp(in.toNumber(0));
            case "expm1" -> expm1(in.toNumber(0));
            case "log" -> log(in.toNumber(0));
            case "log1p" -> log1p(in.toNumber(0));
            case "log10" -> log10(in.toNumber(0));
            case "cbrt" -> cbrt(in.toNumber(0));
            case "atan2" -> atan2(in.toNumber(0), in.toNumber(1));
            case "hypot" -> in.count() == 2 ? hypot(in.toNumber(0), in.toNumber(1)) : hypotOfAll(in);
            case "pow" -> pow(in.toNumber(0), in.toNumber(1));
            case "log2" -> log2(in.toNumber(0));
            case "asinh" -> asinh(in.toNumber(0));
            case "acosh" -> acosh(in.toNumber(0));
            case "atanh" -> atanh(in.toNumber(0));
            default -> throw new IllegalArgumentException(name);
        };
    }
}
