package dev.tickpool.scenario.document;

import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** What an unquoted scalar means in YAML 1.2's core schema: {@code 045} is 45, and {@code no} is text. */
final class CoreSchema {
    private static final Pattern WHOLE = Pattern.compile("[-+]?[0-9]++");
    private static final Pattern REAL = Pattern.compile("[-+]?(\\.[0-9]++|[0-9]++(\\.[0-9]*+)?)([eE][-+]?[0-9]++)?");
    private static final Pattern OCTAL_OR_HEX = Pattern.compile("0o[0-7]{1,21}|0x[0-9a-fA-F]{1,16}");
    private static final Pattern NOT_FINITE = Pattern.compile("[-+]?\\.(inf|Inf|INF)|\\.(nan|NaN|NAN)");

    private CoreSchema() {}

    static @Nullable Object resolve(String text) {
        return switch (text) {
            case "", "~", "null", "Null", "NULL" -> null;
            case "true", "True", "TRUE" -> true;
            case "false", "False", "FALSE" -> false;
            default -> Character.isLetter(text.charAt(0)) ? text : numberOrText(text);
        };
    }

    /** A Long where that is exact, else the nearest Double. */
    private static Object whole(String digits) {
        try {
            return Long.parseLong(digits);
        } catch (NumberFormatException tooLong) {
            return Double.parseDouble(digits);
        }
    }

    /** {@code 1.0} is a Long, as it will be once it has been written as JSON and read again. */
    private static Object real(double number) {
        return Numbers.isWhole(number) ? (Object) (long) number : (Object) number;
    }

    private static Object numberOrText(String text) {
        if (WHOLE.matcher(text).matches()) {
            return whole(text);
        }
        if (REAL.matcher(text).matches()) {
            return real(Double.parseDouble(text));
        }
        if (OCTAL_OR_HEX.matcher(text).matches()) {
            return Long.parseUnsignedLong(text.substring(2), text.charAt(1) == 'x' ? 16 : 8);
        }
        return NOT_FINITE.matcher(text).matches() ? Double.NaN : text;
    }
}
