package dev.tickpool.job.sweep;

import dev.tickpool.scenario.document.Json;
import java.io.IOException;
import java.io.Writer;

/** One JSON object a line. */
final class JsonLines implements RowWriter {
    private final Writer out;
    private boolean closed;

    JsonLines(Writer out) {
        this.out = out;
    }

    @Override
    public synchronized void write(Row row) throws IOException {
        if (!closed) {
            out.write(Json.text(row.cells()) + "\n");
            out.flush();
        }
    }

    @Override
    public synchronized void close() throws IOException {
        closed = true;
        out.close();
    }
}
