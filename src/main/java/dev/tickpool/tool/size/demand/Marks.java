package dev.tickpool.tool.size.demand;

import java.util.Arrays;

/** A set of small numbers that counts and picks its members in logarithmic time: bits, under a Fenwick tree of words. */
final class Marks {
    /** Their number is a power of two, and the last is never full. */
    private long[] words = new long[1];

    /** Cell i counts the members in the {@code i & -i} words before word i. */
    private int[] cells = new int[2];

    void add(int number) {
        while (number + 1 >= words.length * Long.SIZE) {
            int members = cells[words.length];
            words = Arrays.copyOf(words, 2 * words.length);
            cells = Arrays.copyOf(cells, words.length + 1);
            cells[words.length] = members;
        }
        flip(number, 1);
    }

    void remove(int number) {
        flip(number, -1);
    }

    void clear() {
        Arrays.fill(words, 0);
        Arrays.fill(cells, 0);
    }

    int countAbove(int number) {
        int word = number / Long.SIZE;
        int count = cells[words.length] + Long.bitCount(words[word] & (-2L << number));
        for (int cell = word + 1; cell > 0; cell -= cell & -cell) {
            count -= cells[cell];
        }
        return count;
    }

    /** The member that has this many below it. */
    int member(int rank) {
        int word = 0;
        int left = rank;
        for (int step = words.length / 2; step > 0; step /= 2) {
            if (cells[word + step] <= left) {
                word += step;
                left -= cells[word];
            }
        }
        return word * Long.SIZE + Long.numberOfTrailingZeros(Long.expand(1L << left, words[word]));
    }

    int leastAbsent() {
        int word = 0;
        for (int step = words.length / 2; step > 0; step /= 2) {
            if (cells[word + step] == step * Long.SIZE) {
                word += step;
            }
        }
        return word * Long.SIZE + Long.numberOfTrailingZeros(~words[word]);
    }

    private void flip(int number, int by) {
        int word = number / Long.SIZE;
        words[word] ^= 1L << number;
        for (int cell = word + 1; cell < cells.length; cell += cell & -cell) {
            cells[cell] += by;
        }
    }
}
