package dev.tickpool.text;

import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * Reads one file's numbers, with a decimal point or a decimal comma, and with or without grouped thousands. The first
 * number that has a mark settles which the file uses, and one that then says otherwise is refused.
 */
public final class Decimals {
    private static final Pattern WITH_POINT = form('.', ',');
    private static final Pattern WITH_COMMA = form(',', '.');
    private static final char UNSETTLED = 0;

    private final boolean commaIsUsual;
    private char mark = UNSETTLED;
    private String settledBy = "";

    /** Where a comma is not usual, a lone {@code 1,234} is refused as ambiguous. */
    public Decimals(boolean commaIsUsual) {
        this.commaIsUsual = commaIsUsual;
    }

    private static Pattern form(char mark, char group) {
        String whole = "[0-9]+|[1-9][0-9]{0,2}(?:[" + group + "'’ \u00a0\u202f][0-9]{3})+";
        return Pattern.compile(
                "[-+−]?(?:(?:" + whole + ")(?:[" + mark + "][0-9]*)?|[" + mark + "][0-9]+)(?:[eE][-+]?[0-9]+)?");
    }

    /**
     * Null if the cell is no number.
     *
     * @throws InputError without a place, if its mark is ambiguous or is not the file's
     */
    public @Nullable Double read(String cell) {
        if (isPlain(cell, mark)) {
            return Double.parseDouble(cell.replace(',', '.'));
        }
        boolean point = WITH_POINT.matcher(cell).matches();
        boolean comma = WITH_COMMA.matcher(cell).matches();
        if (!point && !comma) {
            return null;
        }
        if (mark == UNSETTLED && (cell.contains(".") || cell.contains(","))) {
            if (point && comma && cell.contains(",") && !commaIsUsual) {
                throw new InputError("'" + cell + "' may have a decimal comma or a thousands separator; write "
                        + cell.replace(',', '.') + " or " + cell.replace(",", ""));
            }
            mark = !point || (comma && cell.contains(",")) ? ',' : '.';
            settledBy = cell;
        }
        if (!(mark == ',' ? comma : point)) {
            throw new InputError("'" + cell + "' has another decimal mark than '" + settledBy + "' before it; use one");
        }
        return parse(cell, mark);
    }

    /** Null if the cell is no number with this decimal mark. */
    public static @Nullable Double withMark(String cell, char mark) {
        if (isPlain(cell, mark)) {
            return Double.parseDouble(cell.replace(',', '.'));
        }
        return (mark == ',' ? WITH_COMMA : WITH_POINT).matcher(cell).matches() ? parse(cell, mark) : null;
    }

    private static Double parse(String cell, char mark) {
        String digits =
                cell.replace(mark == ',' ? "." : ",", "").replace(',', '.').replace('−', '-');
        return Double.parseDouble(digits.replaceAll("[^-+0-9.eE]", ""));
    }

    /** Digits with at most one mark after the first, which nearly all are. */
    private static boolean isPlain(String cell, char mark) {
        int markAt = mark == UNSETTLED ? -1 : cell.indexOf(mark, 1);
        for (int at = 0; at < cell.length(); at++) {
            if (at != markAt && (cell.charAt(at) < '0' || cell.charAt(at) > '9')) {
                return false;
            }
        }
        return !cell.isEmpty();
    }
}
