package dev.tickpool.engine.body;

import java.util.Arrays;

/**
 * A set of rows that is read as runs. A second level of bits marks the words in use, so a gap of a million rows is
 * crossed in 245 steps.
 *
 * <pre>{@code
 * for (int from = rows.next(0), to; from >= 0; from = rows.next(to)) {
 *     to = rows.endOfRun(from);
 * }
 * }</pre>
 */
public final class RowSet {
    private long[] words = new long[1];
    private long[] wordsInUse = new long[1];
    private int size;
    /** No row at or above this is in the set. */
    private int ceiling;

    public int size() {
        return size;
    }

    public boolean contains(int row) {
        return row < ceiling && (words[row >> 6] & (1L << row)) != 0;
    }

    /** Adds a row that is not in the set. */
    public void add(int row) {
        int word = row >> 6;
        if (word >= words.length) {
            words = Arrays.copyOf(words, 2 * word);
            wordsInUse = Arrays.copyOf(wordsInUse, (words.length >> 6) + 1);
        }
        words[word] |= 1L << row;
        wordsInUse[word >> 6] |= 1L << word;
        ceiling = Math.max(ceiling, row + 1);
        size++;
    }

    /** Removes a row that is in the set. */
    public void remove(int row) {
        int word = row >> 6;
        words[word] &= ~(1L << row);
        if (words[word] == 0) {
            wordsInUse[word >> 6] &= ~(1L << word);
        }
        if (--size == 0) {
            ceiling = 0;
        }
    }

    /** The first row at or after {@code from}, or -1. */
    public int next(int from) {
        if (from >= ceiling) {
            return -1;
        }
        long rest = words[from >> 6] >>> from;
        if (rest != 0) {
            return from + Long.numberOfTrailingZeros(rest);
        }
        int word = nextWordInUse((from >> 6) + 1);
        return word < 0 ? -1 : (word << 6) + Long.numberOfTrailingZeros(words[word]);
    }

    /** The first row after {@code from} that is not in the set. */
    public int endOfRun(int from) {
        int word = from >> 6;
        long gaps = ~words[word] & (-1L << from);
        while (gaps == 0 && ++word < words.length) {
            gaps = ~words[word];
        }
        return (word << 6) + (gaps == 0 ? 0 : Long.numberOfTrailingZeros(gaps));
    }

    private int nextWordInUse(int from) {
        long mask = -1L << from;
        for (int i = from >> 6; i <= (ceiling - 1) >> 12; i++, mask = -1L) {
            long bits = wordsInUse[i] & mask;
            if (bits != 0) {
                return (i << 6) + Long.numberOfTrailingZeros(bits);
            }
        }
        return -1;
    }
}
