package dev.tickpool.tool.sweep;

import dev.tickpool.text.Json;
import java.io.IOException;
import java.io.Writer;

/** One JSON object a line. */
final class JsonLines implements RowWriter {
    private final Writer out;

    JsonLines(Writer out) {
        this.out = out;
    }

    @Override
    public void write(Row row) throws IOException {
        out.write(Json.text(row.cells()) + "\n");
        out.flush();
    }

    @Override
    public void close() throws IOException {
        out.close();
    }
}
