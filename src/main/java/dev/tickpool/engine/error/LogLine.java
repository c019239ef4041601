package dev.tickpool.engine.error;

import java.io.Serializable;

/** A line that a script wrote with {@code console.log}. */
public record LogLine(long tick, String text) implements Serializable {}
