package dev.tickpool.report;

import java.util.List;

/**
 * A report for a person to read.
 *
 * @param command the one that made it, such as {@code size}
 * @param subject what was played or read, such as the scenario's name
 * @param overrides how that differs from its file, as in {@code params.ways=5}
 * @param conclusion comes first on a page, and last on a terminal, where it then stays in sight
 */
public record Document(String command, String subject, List<String> overrides, Blocks body, Blocks conclusion) {
    public Document(String command, String subject, List<String> overrides) {
        this(command, subject, overrides, new Blocks(), new Blocks());
    }
}
