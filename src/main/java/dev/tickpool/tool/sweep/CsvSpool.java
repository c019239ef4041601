package dev.tickpool.tool.sweep;

import java.io.IOException;
import java.io.Writer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Set;

/**
 * CSV for a pipe. Its header cannot be widened once sent, so the rows wait in a file until it is closed, which Ctrl-C
 * does from another thread.
 */
final class CsvSpool implements RowWriter {
    private final Writer out;
    private final Path spool;
    private final CsvFile rows;
    private boolean closed;

    CsvSpool(Writer out, Set<String> variedKeys) throws IOException {
        this.out = out;
        spool = Files.createTempFile("tickpool-rows", ".csv");
        rows = new CsvFile(spool, variedKeys);
    }

    @Override
    public synchronized void write(Row row) throws IOException {
        if (!closed) {
            rows.write(row);
        }
    }

    @Override
    public synchronized void close() throws IOException {
        if (closed) {
            return;
        }
        closed = true;
        try (out) {
            rows.close();
            try (var text = Files.newBufferedReader(spool)) {
                text.transferTo(out);
            }
        } finally {
            Files.deleteIfExists(spool);
        }
    }
}
