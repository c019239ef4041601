package dev.tickpool.engine.report;

/** A line that a script wrote with {@code console.log}. */
public record LogLine(long tick, String text) {}
