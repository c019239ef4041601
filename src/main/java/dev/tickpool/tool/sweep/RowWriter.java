package dev.tickpool.tool.sweep;

import java.io.Closeable;
import java.io.IOException;
import java.io.Writer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Set;

/** Writes rows as they come, each whole or not at all. */
public sealed interface RowWriter extends Closeable permits CsvFile, CsvSpool, JsonLines {
    void write(Row row) throws IOException;

    /** Unless it is a device, the file must exist and be empty. */
    static RowWriter to(Path file, boolean isDevice, RowFormat format, Set<String> variedKeys) throws IOException {
        if (isDevice) {
            return to(Files.newBufferedWriter(file), format, variedKeys);
        }
        return format == RowFormat.CSV ? new CsvFile(file, variedKeys) : new JsonLines(new WholeLines(file));
    }

    static RowWriter to(Writer out, RowFormat format, Set<String> variedKeys) throws IOException {
        return format == RowFormat.CSV ? new CsvSpool(out, variedKeys) : new JsonLines(out);
    }
}
