package dev.tickpool.tool.sweep;

import dev.tickpool.text.Cells;
import dev.tickpool.text.DocumentLimits;
import dev.tickpool.text.Documents;
import dev.tickpool.text.InputError;
import dev.tickpool.text.Sheet;
import dev.tickpool.text.Text;
import java.io.IOException;
import java.io.StringReader;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Reads rows back from CSV or JSON Lines, also after an editor or a spreadsheet has saved them. */
abstract sealed class RowReader {
    private final Path file;
    long line;

    private RowReader(Path file) {
        this.file = file;
    }

    /** @param file as it was typed in that folder */
    static RowReader open(Path folder, Path file) {
        try {
            String text = Text.decode(Files.readAllBytes(folder.resolve(file)), file.toString());
            if (text.isBlank() || text.stripLeading().startsWith("{")) {
                return new Lines(file, text);
            }
            var sheet = Sheet.openExact(new StringReader(text), file.toString(), cells -> cells.contains(Columns.SEED));
            if (sheet == null) {
                throw new InputError(file + " is not a sweep's rows: no header has the column 'seed'");
            }
            return new Csv(file, sheet);
        } catch (NoSuchFileException missing) {
            throw new InputError(file + ": there is no such file");
        } catch (IOException failure) {
            throw new InputError(file + " cannot be read: " + failure.getMessage());
        }
    }

    abstract RowFormat format();

    abstract @Nullable Map<String, @Nullable Object> cells();

    /** Null at the end. */
    @Nullable
    Row next() {
        var cells = cells();
        if (cells == null) {
            return null;
        }
        if (!(cells.get(Columns.SEED) instanceof Long) || !cells.containsKey(Columns.HASH)) {
            throw error("this is not a sweep's row: it needs a whole number as 'seed', and a column 'hash'");
        }
        cells.forEach((column, value) -> {
            if (value instanceof String text && Columns.isMeasure(column)) {
                throw error(column + " is '" + text + "', which is not a number as a sweep writes it");
            }
        });
        return new Row(cells);
    }

    InputError error(String reason) {
        return new InputError(file + ":" + line + ": " + reason);
    }

    private static final class Lines extends RowReader {
        private final Iterator<String> lines;

        Lines(Path file, String text) {
            super(file);
            lines = text.lines().iterator();
        }

        @Override
        RowFormat format() {
            return RowFormat.JSONL;
        }

        @Override
        @Nullable
        Map<String, @Nullable Object> cells() {
            while (lines.hasNext()) {
                line++;
                try {
                    String text = lines.next();
                    if (!text.isBlank()) {
                        return Documents.json(text, null, DocumentLimits.NONE).object();
                    }
                } catch (InputError fault) {
                    throw error("this row is damaged or cut short: " + fault.reason());
                }
            }
            return null;
        }
    }

    private static final class Csv extends RowReader {
        private final Sheet sheet;
        private final List<String> header;

        Csv(Path file, Sheet sheet) {
            super(file);
            this.sheet = sheet;
            header = sheet.header().cells().stream().map(Cells::fromHeader).toList();
        }

        @Override
        RowFormat format() {
            return RowFormat.CSV;
        }

        @Override
        @Nullable
        Map<String, @Nullable Object> cells() {
            var row = sheet.next();
            if (row == null) {
                return null;
            }
            line = row.line();
            List<String> record = row.cells();
            if (record.size() != header.size()) {
                throw error("this row is damaged or cut short: it has " + record.size() + " cells, and the header "
                        + header.size());
            }
            var cells = new LinkedHashMap<String, @Nullable Object>();
            for (int place = 0; place < header.size(); place++) {
                String column = header.get(place);
                var value = RowCells.fromCsv(column, withDecimalPoint(column, record.get(place)));
                if (!column.isEmpty() && (value != null || !Columns.isOptional(column))) {
                    cells.put(column, value);
                }
            }
            return cells;
        }

        private String withDecimalPoint(String column, String cell) {
            boolean numeric = Columns.isMeasure(column) || column.startsWith(Columns.VARY);
            return sheet.separator() == ';' && numeric && cell.matches("-?[0-9]+,[0-9]+([eE][+-]?[0-9]+)?")
                    ? cell.replace(',', '.')
                    : cell;
        }
    }
}
