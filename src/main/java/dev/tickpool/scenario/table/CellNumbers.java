package dev.tickpool.scenario.table;

import dev.tickpool.text.Decimals;
import dev.tickpool.text.InputError;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * Reads the numbers that one sheet has as text. A sheet has one decimal mark: the scenario's, or else the one that its
 * first telling number has, such as 0,5. Only the mark can tell what 1,200 is.
 */
final class CellNumbers {
    /** A sheet that is saved as text shows 0.25 as 25%, and a price with its currency. */
    private static final Pattern UNIT = Pattern.compile("\\h?[%\\p{Sc}]$|\\p{Sc}\\h?");

    private static final Pattern LEADING_ZERO = Pattern.compile("[-+−]?0[0-9]+");
    private static final Pattern LONG_WHOLE =
            Pattern.compile("[-+−]?(?:[0-9]{16,}|[0-9]{1,3}(?:[,.'’\\h][0-9]{3}){5,}+)");
    private static final String LARGEST_EXACT = Long.toString(1L << 53);
    private static final char UNSETTLED = 0;

    private final char separator;
    private final boolean declared;
    private char mark;
    private String settledBy = "";

    CellNumbers(char separator, @Nullable Character decimal) {
        this.separator = separator;
        declared = decimal != null;
        mark = decimal == null ? UNSETTLED : decimal;
    }

    /** With either mark. */
    static boolean isNumber(String text) {
        return with('.', text) != null || with(',', text) != null;
    }

    /** A whole number that would not be the same once read: 007, or one that a double cannot hold. */
    static boolean isCode(String text) {
        if (LEADING_ZERO.matcher(text).matches()) {
            return true;
        }
        if (!LONG_WHOLE.matcher(text).matches()) {
            return false;
        }
        String digits = text.replaceAll("[^0-9]", "");
        return digits.length() > LARGEST_EXACT.length() || digits.compareTo(LARGEST_EXACT) > 0;
    }

    private static @Nullable Double with(char mark, String text) {
        return Decimals.withMark(UNIT.matcher(text).replaceFirst(""), mark);
    }

    /** Lets a cell of a column of numbers settle the mark. */
    void learnFrom(String text) {
        if (mark != UNSETTLED || !hasMark(text) || mayBeList(text)) {
            return;
        }
        boolean point = with('.', text) != null;
        boolean comma = with(',', text) != null;
        // Among commas, nobody groups thousands with a point.
        if (point != comma || (point && separator == ',' && text.contains("."))) {
            mark = point ? '.' : ',';
            settledBy = text;
        }
    }

    private static boolean hasMark(String text) {
        return text.contains(".") || text.contains(",");
    }

    /** Among commas, "1,2" may be two ids, and "100,200,300" three. Neither "1,5%" nor "1,200.5" is a list. */
    private boolean mayBeList(String text) {
        return separator == ','
                && text.contains(",")
                && text.lastIndexOf('.') < text.indexOf(',')
                && !UNIT.matcher(text).find();
    }

    /** Such as "1,2" among commas, in a sheet that is known to have decimal points. */
    boolean isList(String text) {
        return mark == '.' && mayBeList(text) && with('.', text) == null;
    }

    /**
     * Null if the cell is no number.
     *
     * @throws InputError if its mark is in doubt, or is not the sheet's
     */
    @Nullable
    Double read(SheetRow row, SheetColumn column) {
        String text = row.cell(column.index()).text();
        if (isList(text) || (hasMark(text) && !isNumber(text))) {
            return null;
        }
        Double number = with(hasMark(text) ? markFor(text, row, column) : '.', text);
        if (number == null && hasMark(text)) {
            if (declared && column.declared() == ColumnType.MIXED) {
                return null;
            }
            String other = declared ? "the table's decimal: \"" + mark + "\"" : "'" + settledBy + "'";
            throw column.error(
                    row,
                    "'%s' has another decimal mark than %s; use one, or if the column is text, give the table %s"
                            .formatted(text, other, column.suggest("text")));
        }
        if (number == null || number.isInfinite()) {
            return null;
        }
        return text.endsWith("%") ? BigDecimal.valueOf(number).movePointLeft(2).doubleValue() : number;
    }

    private char markFor(String text, SheetRow row, SheetColumn column) {
        if (mayBeList(text) && !declared && mark != '.') {
            boolean decimal = with(',', text) != null;
            boolean grouped = with('.', text) != null;
            var readings = new ArrayList<String>();
            if (decimal) {
                readings.add("a decimal comma (give the table decimal: \",\")");
            }
            if (grouped) {
                readings.add("grouped thousands (give the table decimal: \".\")");
            }
            throw column.error(
                    row,
                    "'%s' may have %s, or be a list (%s)"
                            .formatted(text, String.join(" or ", readings), column.suggest("text")));
        }
        if (mark != UNSETTLED) {
            return mark;
        }
        char usual = separator == ';' ? ',' : '.';
        if (text.indexOf(usual) < 0) {
            String doubt = usual == ','
                    ? "among semicolons, '" + text + "' may have a decimal point"
                    : "'" + text + "' may have a decimal comma";
            throw column.error(row, doubt + " or grouped thousands; give the table decimal: \".\" or decimal: \",\"");
        }
        return usual;
    }
}
