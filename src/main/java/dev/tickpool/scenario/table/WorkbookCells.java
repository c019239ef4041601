package dev.tickpool.scenario.table;

import dev.tickpool.text.Numbers;
import dev.tickpool.text.Place;
import java.time.Duration;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.LocalTime;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import javax.xml.stream.XMLStreamConstants;
import javax.xml.stream.XMLStreamException;
import javax.xml.stream.XMLStreamReader;

/**
 * Reads the cells of a workbook's sheets, each with the value and the type that it was saved with. A formula's text is
 * never parsed, and a cell that has only a format takes no room.
 */
final class WorkbookCells {
    private static final int MOST_COLUMNS = 16_384;
    private static final double MILLIS_PER_DAY = 86_400_000;

    /** How a workbook writes a character that XML cannot hold, such as {@code _x000D_}. */
    private static final Pattern ESCAPE = Pattern.compile("_x([0-9A-Fa-f]{4})_");

    private final List<String> sharedStrings = new ArrayList<>();
    private final LocalDate dayZero;

    WorkbookCells(boolean from1904) {
        dayZero = from1904 ? LocalDate.of(1904, 1, 1) : LocalDate.of(1899, 12, 30);
    }

    void readSharedStrings(XMLStreamReader xml, String file) throws XMLStreamException {
        while (nextWithin(xml, "sst")) {
            if (xml.getLocalName().equals("si")) {
                sharedStrings.add(richText(xml, "si"));
                Grid.allowCells(sharedStrings.size(), Place.in(file));
            }
        }
    }

    boolean hasValue(XMLStreamReader xml) throws XMLStreamException {
        while (nextWithin(xml, "sheetData")) {
            if (xml.getLocalName().equals("c") && !cell(xml).isEmpty()) {
                return true;
            }
        }
        return false;
    }

    Grid grid(XMLStreamReader xml, String name) throws XMLStreamException {
        var rows = new ArrayList<SheetRow>();
        long count = 0;
        int number = 0;
        while (nextWithin(xml, "sheetData")) {
            if (xml.getLocalName().equals("row")) {
                String given = WorkbookParts.attribute(xml, "r");
                number = given.isEmpty() ? number + 1 : Integer.parseInt(given);
                List<Cell> cells = row(xml);
                if (!cells.isEmpty()) {
                    Grid.allowCells(count, Place.in(name));
                    count += cells.size();
                    rows.add(new SheetRow(number, new Place(name, number, 0), cells));
                }
            }
        }
        return new Grid(name, rows, Grid.NO_SEPARATOR);
    }

    /** Up to its last value. */
    private List<Cell> row(XMLStreamReader xml) throws XMLStreamException {
        var cells = new ArrayList<Cell>();
        int column = -1;
        while (nextWithin(xml, "row")) {
            if (xml.getLocalName().equals("c")) {
                String address = WorkbookParts.attribute(xml, "r");
                column = address.isEmpty() ? column + 1 : columnOf(address);
                if (column < 0 || column >= MOST_COLUMNS) {
                    throw new XMLStreamException("no such column: " + address);
                }
                Cell cell = cell(xml);
                if (!cell.isEmpty()) {
                    cells.addAll(Collections.nCopies(Math.max(0, column + 1 - cells.size()), Cell.EMPTY));
                    cells.set(column, cell);
                }
            }
        }
        return cells;
    }

    /** From 0, for an address such as {@code AB12}. */
    private static int columnOf(String address) {
        return address.chars().takeWhile(Character::isLetter).reduce(0, (sum, letter) -> sum * 26 + letter - 'A' + 1)
                - 1;
    }

    private Cell cell(XMLStreamReader xml) throws XMLStreamException {
        String type = WorkbookParts.attribute(xml, "t");
        boolean formula = false;
        String value = null;
        while (nextWithin(xml, "c")) {
            switch (xml.getLocalName()) {
                case "f" -> formula = true;
                case "v" -> value = xml.getElementText().strip();
                case "is" -> value = richText(xml, "is");
                default -> {}
            }
        }
        if (value == null || value.isEmpty()) {
            // =IF(A1, "x", "") may give empty text, but openpyxl writes an empty value with no type for every formula.
            boolean emptyText = value != null && (type.equals("str") || type.equals("inlineStr"));
            return formula && !emptyText ? new Cell(Cell.Saved.FORMULA_WITHOUT_VALUE, "=") : Cell.EMPTY;
        }
        return switch (type) {
            case "s" -> new Cell(Cell.Saved.TEXT, sharedStrings.get(Integer.parseInt(value)));
            case "str" -> new Cell(Cell.Saved.TEXT, unescaped(value));
            case "inlineStr" -> new Cell(Cell.Saved.TEXT, value);
            case "b" -> new Cell(Cell.Saved.BOOLEAN, Boolean.toString(value.equals("1") || value.equals("true")));
            case "e" -> new Cell(Cell.Saved.FAILED_FORMULA, value);
            case "d" -> number(serialNumber(value));
            default -> number(Double.parseDouble(value));
        };
    }

    private static Cell number(double number) {
        return new Cell(Double.isFinite(number) ? Cell.Saved.NUMBER : Cell.Saved.FAILED_FORMULA, Numbers.text(number));
    }

    /** Strict Open XML writes a date or a time in ISO 8601, where other workbooks have a count of days. */
    private double serialNumber(String iso) {
        String local = iso.replace("Z", "");
        LocalDateTime moment;
        if (!local.contains("-")) {
            moment = dayZero.atTime(LocalTime.parse(toNanos(local.replace("T", ""))));
        } else {
            moment = LocalDateTime.parse(local.contains("T") ? toNanos(local) : local + "T00:00");
        }
        return Duration.between(dayZero.atStartOfDay(), moment)
                        .plusNanos(500_000)
                        .toMillis()
                / MILLIS_PER_DAY;
    }

    /** Excel writes more digits of a second than Java parses. */
    private static String toNanos(String time) {
        return time.replaceFirst("(\\.[0-9]{9})[0-9]+", "$1");
    }

    /** The runs of a text joined, without the guide to pronunciation that Japanese text carries. */
    private static String richText(XMLStreamReader xml, String element) throws XMLStreamException {
        var text = new StringBuilder();
        boolean inGuide = false;
        while (nextWithin(xml, element)) {
            inGuide |= xml.getLocalName().equals("rPh");
            if (!inGuide && xml.getLocalName().equals("t")) {
                text.append(xml.getElementText());
            }
        }
        return unescaped(text.toString());
    }

    private static String unescaped(String text) {
        return ESCAPE.matcher(text)
                .replaceAll(code -> Matcher.quoteReplacement(Character.toString(Integer.parseInt(code.group(1), 16))))
                .strip();
    }

    /** Moves to the next start of an element, unless the end of this one comes first. */
    private static boolean nextWithin(XMLStreamReader xml, String element) throws XMLStreamException {
        while (xml.hasNext()) {
            int event = xml.next();
            if (event == XMLStreamConstants.START_ELEMENT) {
                return true;
            }
            if (event == XMLStreamConstants.END_ELEMENT && xml.getLocalName().equals(element)) {
                return false;
            }
        }
        return false;
    }
}
