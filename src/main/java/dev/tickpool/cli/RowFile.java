package dev.tickpool.cli;

import dev.tickpool.tool.sweep.Row;
import dev.tickpool.tool.sweep.RowFormat;
import dev.tickpool.tool.sweep.RowWriter;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Set;
import java.util.concurrent.CancellationException;

/** A sweep's {@code --out}. If the sweep ends early, its whole rows stay beside the old file, and it says where. */
final class RowFile implements AutoCloseable {
    private final Path typed;
    private final Terminal terminal;
    private final OutputFile file;
    private final RowWriter writer;
    private final Caller.Interrupts.Registration interrupt;
    private boolean hasRows;
    private boolean ended;

    RowFile(Path typed, RowFormat format, Set<String> variedKeys, Terminal terminal) {
        this.typed = typed;
        this.terminal = terminal;
        file = OutputFile.begin(typed, terminal.caller());
        try {
            writer = RowWriter.to(file.partial(), file.isDevice(), format, variedKeys);
        } catch (IOException failure) {
            file.discard();
            throw file.failure(failure);
        }
        interrupt = terminal.onInterrupt(() -> abandon("\ninterrupted: "));
    }

    synchronized void write(Row row) {
        requireWanted();
        try {
            writer.write(row);
            hasRows = true;
        } catch (IOException failure) {
            throw file.failure(failure);
        }
    }

    /** Call it after the last row. */
    synchronized void commit() {
        requireWanted();
        try {
            writer.close();
            file.commit();
            ended = true;
        } catch (IOException failure) {
            throw file.failure(failure);
        }
    }

    /** The sweep's own thread runs on for a moment after Ctrl-C. */
    private void requireWanted() {
        if (ended) {
            throw new CancellationException();
        }
    }

    @Override
    public void close() {
        interrupt.close();
        abandon("");
    }

    private synchronized void abandon(String lead) {
        if (ended) {
            return;
        }
        ended = true;
        try {
            writer.close();
        } catch (IOException _) {
            // The rows that did reach the file are whole.
        }
        if (!hasRows) {
            file.discard();
        } else if (!file.isDevice()) {
            terminal.err().print(lead);
            terminal.say("the whole rows so far are in " + file.partialAsTyped() + "; " + typed + " was not touched");
        }
    }
}
