package dev.tickpool.tool.trace;

import dev.tickpool.text.Decimals;

/** A cursor over a trace's rows as text, whatever its format. Its errors have a line if a row has no proper end. */
interface TraceRows {
    /** False at the end. */
    boolean next();

    /** Of the row at hand, or of the one that could not be read. */
    long line();

    /** Empty if the row does not have it. */
    String cell(TraceColumn column);

    /** Whether the row ends in or before this cell, with nothing to show that it should. */
    boolean endsBy(TraceColumn column);

    Decimals decimals();
}
