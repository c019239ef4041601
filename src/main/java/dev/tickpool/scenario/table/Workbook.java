package dev.tickpool.scenario.table;

import dev.tickpool.text.InputError;
import dev.tickpool.text.Numbers;
import dev.tickpool.text.Place;
import dev.tickpool.text.Sheet.Row;
import dev.tickpool.text.Suggestion;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import org.dhatim.fastexcel.reader.Cell;
import org.dhatim.fastexcel.reader.CellType;
import org.dhatim.fastexcel.reader.ReadableWorkbook;
import org.dhatim.fastexcel.reader.Sheet;
import org.dhatim.fastexcel.reader.SheetVisibility;
import org.jspecify.annotations.Nullable;

/** Reads one sheet of an {@code .xlsx} file. A formula gives the value that was saved with it. */
public final class Workbook {
    private Workbook() {}

    /** Without a {@code sheet}, it takes the one that is named as the table is, or else the only one that is in use. */
    public static SheetText read(byte[] bytes, String file, @Nullable String sheet, String table) {
        try (var book = new ReadableWorkbook(new ByteArrayInputStream(bytes))) {
            List<Sheet> sheets = book.getSheets().toList();
            String wanted = sheet == null ? table : sheet;
            for (Sheet named : sheets) {
                if (named.getName().strip().equalsIgnoreCase(wanted)) {
                    return grid(named, file);
                }
            }
            List<String> names = sheets.stream().map(Sheet::getName).toList();
            if (sheet != null) {
                throw new InputError(Suggestion.unknown("sheet", sheet, names), "", Place.in(file));
            }
            return grid(onlyUsed(sheets, file), file);
        } catch (InputError error) {
            throw error;
        } catch (IOException | RuntimeException damaged) {
            throw new InputError("this is no .xlsx workbook, or it is damaged or has a password", "", Place.in(file));
        }
    }

    private static Sheet onlyUsed(List<Sheet> sheets, String file) throws IOException {
        var used = new ArrayList<Sheet>();
        for (Sheet sheet : sheets) {
            try (var rows = sheet.openStream()) {
                boolean shown = sheet.getVisibility() == SheetVisibility.VISIBLE;
                if (shown && rows.anyMatch(row -> row.getFirstNonEmptyCell().isPresent())) {
                    used.add(sheet);
                }
            }
        }
        if (used.size() > 1) {
            String reason = "it has the sheets %s; name one, as in %s#%s"
                    .formatted(
                            used.stream().map(Sheet::getName).toList(),
                            file,
                            used.getFirst().getName());
            throw new InputError(reason, "", Place.in(file));
        }
        return (used.isEmpty() ? sheets : used).getFirst();
    }

    private static SheetText grid(Sheet sheet, String file) throws IOException {
        String name = file + "#" + sheet.getName();
        var rows = new ArrayList<Row>();
        long cells = 0;
        try (var stream = sheet.openStream()) {
            for (var each = stream.iterator(); each.hasNext(); ) {
                var row = each.next();
                List<String> texts = row.stream().map(cell -> text(cell, name)).toList();
                if (texts.stream().anyMatch(text -> !text.isEmpty())) {
                    rows.add(new Row(row.getRowNum(), texts));
                    cells += texts.size();
                    SheetText.allowCells(cells, Place.in(name));
                }
            }
        }
        return new SheetText(name, rows, false);
    }

    private static String text(@Nullable Cell cell, String file) {
        if (cell != null
                && cell.getType() == CellType.FORMULA
                && cell.getValue() == null
                && cell.getRawValue() == null) {
            String reason = "the formula in " + cell.getAddress()
                    + " has no saved value; save the workbook in a spreadsheet program";
            throw new InputError(reason, "", new Place(file, cell.getAddress().getRow() + 1, 0));
        }
        Object value = cell == null ? null : cell.getValue();
        return value instanceof Number number
                ? Numbers.text(number.doubleValue())
                : value == null ? "" : value.toString().strip();
    }
}
