package dev.tickpool.job.sweep;

import java.io.Closeable;
import java.io.IOException;
import java.io.OutputStreamWriter;
import java.io.Writer;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Set;

/**
 * Writes rows as they come, each whole or not at all. It may be closed from another thread, as an interrupt does;
 * rows after that are dropped.
 */
public sealed interface RowWriter extends Closeable permits CsvFile, CsvSpool, JsonLines {
    void write(Row row) throws IOException;

    static RowWriter to(Path file, RowFormat format, Set<String> variedKeys) throws IOException {
        boolean isDevice = Files.exists(file) && !Files.isRegularFile(file);
        return format == RowFormat.CSV && !isDevice
                ? new CsvFile(file, variedKeys)
                : to(new OutputStreamWriter(Files.newOutputStream(file), StandardCharsets.UTF_8), format, variedKeys);
    }

    static RowWriter to(Writer out, RowFormat format, Set<String> variedKeys) throws IOException {
        return format == RowFormat.CSV ? new CsvSpool(out, variedKeys) : new JsonLines(out);
    }
}
