package dev.tickpool.tool.trace;

import dev.tickpool.text.Decimals;
import dev.tickpool.text.InputError;
import dev.tickpool.text.Place;
import dev.tickpool.text.Sheet;
import java.io.IOException;
import java.io.Reader;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;

/** The rows of a CSV trace. */
final class CsvRows implements TraceRows {
    private static final String NEEDS = "a trace has the columns time, event, pool and id, as CSV or as JSON Lines";

    private final Sheet sheet;
    private final List<String> headings;
    private final int[] places = new int[TraceColumn.ALL.size()];
    private Sheet.Row row;
    private long line;

    CsvRows(Reader text, String file) throws IOException {
        Sheet found = Sheet.open(text, file, cells -> known(cells) >= 2);
        if (found == null) {
            throw new InputError("it has no header: " + NEEDS, "", Place.in(file));
        }
        sheet = found;
        row = sheet.header();
        headings = row.cells();
        var header = new Place(file, (int) row.line(), 0);
        Arrays.fill(places, -1);
        for (int place = 0; place < headings.size(); place++) {
            TraceColumn column = TraceColumn.named(headings.get(place));
            if (column != null && places[column.ordinal()] >= 0) {
                throw new InputError("the header has the column '" + column.word() + "' twice", "", header);
            } else if (column != null) {
                places[column.ordinal()] = place;
            }
        }
        for (TraceColumn column : TraceColumn.REQUIRED) {
            if (places[column.ordinal()] < 0) {
                throw new InputError("the header lacks '" + column.word() + "': " + NEEDS, "", header);
            }
        }
    }

    private static long known(List<String> cells) {
        return cells.stream()
                .map(TraceColumn::named)
                .filter(Objects::nonNull)
                .distinct()
                .count();
    }

    @Override
    public boolean next() {
        do {
            line = row.line() + 1;
            Sheet.Row following = sheet.next();
            if (following == null) {
                return false;
            }
            row = following;
            line = row.line();
        } while (row.cells().equals(headings)
                || (row.cell(0).startsWith("#") && cell(TraceColumn.EVENT).isEmpty()));
        for (int extra = headings.size(); extra < row.cells().size(); extra++) {
            if (!row.cell(extra).isEmpty()) {
                throw new InputError("this row has " + row.cells().size() + " cells, and the header " + headings.size()
                        + "; put a cell that holds the separator in quotes");
            }
        }
        return true;
    }

    @Override
    public long line() {
        return line;
    }

    @Override
    public String cell(TraceColumn column) {
        return row.cell(places[column.ordinal()]);
    }

    @Override
    public boolean endsBy(TraceColumn column) {
        return places[column.ordinal()] >= row.cells().size() - 1;
    }

    @Override
    public Decimals decimals() {
        return sheet.decimals();
    }
}
