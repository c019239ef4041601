package dev.tickpool.text;

import java.util.HexFormat;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** JSON data as the cells of a CSV file that a spreadsheet may open. */
public final class Cells {
    /** What spreadsheets take for the start of a formula, with the full-width forms that East Asian ones accept. */
    private static final Pattern FORMULA = Pattern.compile("\\t|\\s*[=+\\-@＝＋－＠]");

    private static final Pattern LINE_BREAK = Pattern.compile("\\R|[\\x1c-\\x1e]");

    /** Control characters, and halves of a surrogate pair, which UTF-8 cannot hold. */
    private static final Pattern UNPRINTABLE = Pattern.compile("[\\p{Cc}\\p{Cs}\\p{Zl}\\p{Zp}]");

    private static final Pattern ESCAPE = Pattern.compile("\\\\u([0-9a-f]{4})");

    private Cells() {}

    /** Text without quotes, and nothing for null. */
    public static String text(@Nullable Object value) {
        return switch (value) {
            case null -> "";
            case String text -> text;
            case Double number -> Numbers.text(number);
            case Number number -> number.toString();
            default -> Json.text(value);
        };
    }

    /** On one line, and never taken for a formula. */
    public static String toCsv(@Nullable Object value) {
        if (!(value instanceof String text)) {
            return text(value);
        }
        String line = escaped(LINE_BREAK.matcher(text).replaceAll("\\\\n"));
        return FORMULA.matcher(line).lookingAt() ? "'" + line : line;
    }

    /** Whether the cell starts with the quote that {@link #toCsv} puts before a formula. */
    public static boolean isGuarded(String cell) {
        return cell.startsWith("'") && FORMULA.matcher(cell.substring(1)).lookingAt();
    }

    /** Unlike a cell, a name is read back exactly, so no two have the same header. */
    public static String toHeader(String column) {
        return escaped(ESCAPE.matcher(column).replaceAll("\\\\u005cu$1"));
    }

    public static String fromHeader(String header) {
        return ESCAPE.matcher(header)
                .replaceAll(code -> Matcher.quoteReplacement(Character.toString(Integer.parseInt(code.group(1), 16))));
    }

    private static String escaped(String text) {
        return UNPRINTABLE
                .matcher(text)
                .replaceAll(found ->
                        "\\\\u" + HexFormat.of().toHexDigits(found.group().charAt(0)));
    }
}
