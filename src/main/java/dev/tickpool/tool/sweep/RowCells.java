package dev.tickpool.tool.sweep;

import dev.tickpool.text.Json;
import dev.tickpool.text.Numbers;
import java.util.HexFormat;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Values as text. Writing a CSV cell that was read back gives the same cell, which is what makes a merge exact. */
public final class RowCells {
    /** What spreadsheets take for the start of a formula, with the full-width forms that East Asian ones accept. */
    private static final Pattern FORMULA = Pattern.compile("\\t|\\s*[=+\\-@＝＋－＠]");

    private static final Pattern LINE_BREAK = Pattern.compile("\\R|[\\x1c-\\x1e]");
    /** Control characters, and halves of a surrogate pair, which UTF-8 cannot hold. */
    private static final Pattern UNPRINTABLE = Pattern.compile("[\\p{Cc}\\p{Cs}\\p{Zl}\\p{Zp}]");

    private static final Pattern ESCAPE = Pattern.compile("\\\\u([0-9a-f]{4})");
    private static final Pattern NUMBER = Pattern.compile("-?[0-9]+(\\.[0-9]+)?([eE][+-]?[0-9]+)?");

    private RowCells() {}

    public static String text(@Nullable Object value) {
        return switch (value) {
            case null -> "";
            case String text -> text;
            case Double number -> Numbers.text(number);
            case Number number -> number.toString();
            default -> Json.text(value);
        };
    }

    /** As {@code params.ways=3, tickRate=60}. */
    public static String label(Map<String, @Nullable Object> vary) {
        return vary.entrySet().stream()
                .map(entry -> entry.getKey() + "=" + text(entry.getValue()))
                .collect(Collectors.joining(", "));
    }

    /** Names a run, as {@code seed 7, params.ways=3}. */
    static String label(long seed, Map<String, @Nullable Object> vary) {
        return "seed " + seed + (vary.isEmpty() ? "" : ", " + label(vary));
    }

    /** On one line, and never taken for a formula. */
    public static String toCsv(@Nullable Object value) {
        if (!(value instanceof String text)) {
            return text(value);
        }
        String line = escaped(LINE_BREAK.matcher(text).replaceAll("\\\\n"));
        return FORMULA.matcher(line).lookingAt() ? "'" + line : line;
    }

    /** Unlike a cell, a name is read back exactly, so no two have the same header. */
    static String toHeader(String column) {
        return escaped(ESCAPE.matcher(column).replaceAll("\\\\u005cu$1"));
    }

    static String fromHeader(String header) {
        return ESCAPE.matcher(header)
                .replaceAll(code -> Matcher.quoteReplacement(Character.toString(Integer.parseInt(code.group(1), 16))));
    }

    private static String escaped(String text) {
        return UNPRINTABLE
                .matcher(text)
                .replaceAll(found ->
                        "\\\\u" + HexFormat.of().toHexDigits(found.group().charAt(0)));
    }

    static @Nullable Object fromCsv(String column, String cell) {
        if (cell.isEmpty()) {
            return null;
        }
        if (cell.startsWith("'") && FORMULA.matcher(cell.substring(1)).lookingAt()) {
            return cell.substring(1);
        }
        if (column.equals(Columns.MET)) {
            return Boolean.valueOf(cell.strip());
        }
        if (column.equals(Columns.SEED) || Columns.isMeasure(column)) {
            return parseNumber(cell.strip());
        }
        // Any other column may hold text that only looks like a number, such as 007 or a hash.
        var number = column.startsWith(Columns.VARY) ? parseNumber(cell) : cell;
        return text(number).equals(cell) ? number : cell;
    }

    private static Object parseNumber(String cell) {
        if (!NUMBER.matcher(cell).matches()) {
            return cell;
        }
        try {
            return Long.parseLong(cell);
        } catch (NumberFormatException notWhole) {
            double number = Double.parseDouble(cell);
            return number == Math.rint(number) && Math.abs(number) <= 0x1p53 ? (Object) (long) number : (Object) number;
        }
    }
}
