package dev.tickpool.tool.sweep;

import static java.nio.file.StandardCopyOption.ATOMIC_MOVE;
import static java.nio.file.StandardCopyOption.COPY_ATTRIBUTES;
import static java.nio.file.StandardCopyOption.REPLACE_EXISTING;

import dev.tickpool.text.Cells;
import java.io.IOException;
import java.io.Writer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.apache.commons.csv.CSVFormat;

/**
 * A CSV file that is complete at every moment: one header, and whole rows of its width.
 *
 * <p>Any run may bring a new metric. The file is then written again with the wider header, and moved into place.
 */
final class CsvFile implements RowWriter {
    private static final CSVFormat FORMAT =
            CSVFormat.RFC4180.builder().setRecordSeparator('\n').get();

    /** Where each run has metrics of its own, rows wait so that widening takes about this small a part of the time. */
    private static final int WIDENING_SHARE = 10;

    private static final long NOTICEABLE_NANOS = 50_000_000;

    private final Path file;
    private final Set<String> columns;
    private final List<Row> waiting = new ArrayList<>();
    private List<String> header;
    private Writer lines;
    private long nextWideningNanos = System.nanoTime();
    private boolean closed;

    /** The file must be empty. */
    CsvFile(Path file, Set<String> variedKeys) throws IOException {
        this.file = file;
        columns = new LinkedHashSet<>(Columns.FIXED);
        variedKeys.forEach(key -> columns.add(Columns.VARY + key));
        header = Columns.sorted(columns);
        lines = new WholeLines(file);
        print(lines, header.stream().map(Cells::toHeader));
        lines.flush();
    }

    @Override
    public void write(Row row) throws IOException {
        columns.addAll(row.cells().keySet());
        waiting.add(row);
        if (columns.size() == header.size() || System.nanoTime() - nextWideningNanos >= 0) {
            flush();
        }
    }

    private void flush() throws IOException {
        if (columns.size() > header.size()) {
            long start = System.nanoTime();
            widen(Columns.sorted(columns));
            long took = System.nanoTime() - start;
            nextWideningNanos = start + (took < NOTICEABLE_NANOS ? 0 : took * WIDENING_SHARE);
        }
        var rows = List.copyOf(waiting);
        waiting.clear();
        for (var row : rows) {
            print(lines, header.stream().map(column -> Cells.toCsv(row.cells().get(column))));
            lines.flush();
        }
    }

    private void widen(List<String> wider) throws IOException {
        var places = new HashMap<String, Integer>();
        header.forEach(column -> places.put(column, places.size()));
        var next = file.resolveSibling("." + file.getFileName() + ".part");
        try {
            Files.copy(file, next, REPLACE_EXISTING, COPY_ATTRIBUTES); // for its permissions
            try (var old = FORMAT.parse(Files.newBufferedReader(file));
                    var out = Files.newBufferedWriter(next)) {
                print(out, wider.stream().map(Cells::toHeader));
                for (var cells : old) {
                    if (cells.getRecordNumber() > 1) {
                        print(
                                out,
                                wider.stream()
                                        .map(column -> places.getOrDefault(column, -1))
                                        .map(place -> place < 0 ? "" : cells.get(place)));
                    }
                }
            }
            lines.close();
            Files.move(next, file, ATOMIC_MOVE);
        } finally {
            Files.deleteIfExists(next);
        }
        lines = new WholeLines(file);
        header = wider;
    }

    private static void print(Writer out, Stream<String> cells) throws IOException {
        FORMAT.printRecord(out, cells.toArray());
    }

    @Override
    public void close() throws IOException {
        if (!closed) {
            closed = true;
            try {
                flush();
            } finally {
                lines.close();
            }
        }
    }
}
