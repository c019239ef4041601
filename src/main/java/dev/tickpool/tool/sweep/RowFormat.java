package dev.tickpool.tool.sweep;

import java.nio.file.Path;
import java.util.Locale;

/** How rows are written. */
public enum RowFormat {
    CSV,
    JSONL;

    public static RowFormat of(Path file) {
        String name = file.toString().toLowerCase(Locale.ROOT);
        return name.endsWith(".jsonl") || name.endsWith(".ndjson") || name.endsWith(".json") ? JSONL : CSV;
    }
}
