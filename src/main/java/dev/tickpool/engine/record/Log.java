package dev.tickpool.engine.record;

import dev.tickpool.engine.error.LogLine;
import dev.tickpool.text.Words;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The latest lines that scripts wrote, numbered from 0. */
public final class Log {
    private final List<LogLine> ring = new ArrayList<>();
    private final int capacity;
    private final int lineLength;
    private long count;

    Log(int capacity, int lineLength) {
        this.capacity = Math.max(1, capacity);
        this.lineLength = lineLength;
    }

    public long count() {
        return count;
    }

    /** The lines still kept, from this number on. */
    public List<LogLine> since(long number) {
        var lines = new ArrayList<LogLine>();
        for (long at = Math.max(number, count - ring.size()); at < count; at++) {
            lines.add(ring.get((int) (at % capacity)));
        }
        return lines;
    }

    void add(long tick, String text) {
        var line = new LogLine(tick, Words.cut(text, lineLength));
        if (ring.size() < capacity) {
            ring.add(line);
        } else {
            ring.set((int) (count % capacity), line);
        }
        count++;
    }

    @Nullable
    String text(long number) {
        return number < count - ring.size()
                ? null
                : ring.get((int) (number % capacity)).text();
    }
}
