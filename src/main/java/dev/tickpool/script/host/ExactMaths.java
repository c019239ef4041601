package dev.tickpool.script.host;

import dev.tickpool.script.graal.boundary.Arguments;
import dev.tickpool.script.graal.boundary.Calls;

/** {@code Math}'s functions with the same bits on every machine. Those that StrictMath lacks are built on it. */
final class ExactMaths {
    private static final double LN_2 = StrictMath.log(2);
    /** Above this, adding 1 to a square changes nothing. */
    private static final double LARGE = 0x1p28;

    private ExactMaths() {}

    static Calls members() {
        return new Calls()
                .function("sin", 1, in -> StrictMath.sin(in.toNumber(0)))
                .function("cos", 1, in -> StrictMath.cos(in.toNumber(0)))
                .function("tan", 1, in -> StrictMath.tan(in.toNumber(0)))
                .function("asin", 1, in -> StrictMath.asin(in.toNumber(0)))
                .function("acos", 1, in -> StrictMath.acos(in.toNumber(0)))
                .function("atan", 1, in -> StrictMath.atan(in.toNumber(0)))
                .function("sinh", 1, in -> StrictMath.sinh(in.toNumber(0)))
                .function("cosh", 1, in -> StrictMath.cosh(in.toNumber(0)))
                .function("tanh", 1, in -> StrictMath.tanh(in.toNumber(0)))
                .function("exp", 1, in -> StrictMath.exp(in.toNumber(0)))
                .function("expm1", 1, in -> StrictMath.expm1(in.toNumber(0)))
                .function("log", 1, in -> StrictMath.log(in.toNumber(0)))
                .function("log1p", 1, in -> StrictMath.log1p(in.toNumber(0)))
                .function("log10", 1, in -> StrictMath.log10(in.toNumber(0)))
                .function("cbrt", 1, in -> StrictMath.cbrt(in.toNumber(0)))
                .function("log2", 1, in -> log2(in.toNumber(0)))
                .function("asinh", 1, in -> asinh(in.toNumber(0)))
                .function("acosh", 1, in -> acosh(in.toNumber(0)))
                .function("atanh", 1, in -> atanh(in.toNumber(0)))
                .function("atan2", 2, in -> StrictMath.atan2(in.toNumber(0), in.toNumber(1)))
                .function("pow", 2, in -> StrictMath.pow(in.toNumber(0), in.toNumber(1)))
                .function(
                        "hypot",
                        2,
                        in -> in.count() == 2 ? StrictMath.hypot(in.toNumber(0), in.toNumber(1)) : hypotOfAll(in));
    }

    private static double log2(double x) {
        double log = StrictMath.log(x) / LN_2;
        return x == Math.scalb(1.0, (int) Math.rint(log)) && x > 0 && Double.isFinite(x) ? Math.rint(log) : log;
    }

    private static double asinh(double x) {
        double size = Math.abs(x);
        double result = size > LARGE
                ? StrictMath.log(size) + LN_2
                : StrictMath.log1p(size + size * size / (1 + Math.sqrt(1 + size * size)));
        return Math.copySign(result, x);
    }

    private static double acosh(double x) {
        if (x < 1) {
            return Double.NaN;
        }
        return x > LARGE ? StrictMath.log(x) + LN_2 : StrictMath.log1p(x - 1 + Math.sqrt((x - 1) * (x + 1)));
    }

    private static double atanh(double x) {
        double size = Math.abs(x);
        return Math.copySign(StrictMath.log1p(2 * size / (1 - size)) / 2, x);
    }

    private static double hypotOfAll(Arguments in) {
        double length = 0;
        for (int side = 0; side < in.count(); side++) {
            length = StrictMath.hypot(length, in.toNumber(side));
        }
        return length;
    }
}
