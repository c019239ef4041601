package dev.tickpool.tool.size.demand;

/** How long a pool's returned lives lasted. */
final class ReturnedLives {
    static final int LONGEST_KEPT = 16;

    /** The longest first. */
    private final double[] longest = new double[LONGEST_KEPT];

    private long count;
    private double seconds;
    private double firstBorn = Double.POSITIVE_INFINITY;

    void add(double born, double lasted) {
        count++;
        seconds += lasted;
        firstBorn = Math.min(firstBorn, born);
        for (int rank = LONGEST_KEPT - 1; rank >= 0 && lasted > longest[rank]; rank--) {
            longest[rank] = rank > 0 && lasted > longest[rank - 1] ? longest[rank - 1] : lasted;
        }
    }

    long count() {
        return count;
    }

    double mean() {
        return count == 0 ? 0 : seconds / count;
    }

    /** The longest, once that many longer ones are set aside. */
    double longestBut(int setAside) {
        return longest[setAside];
    }

    double firstBorn() {
        return firstBorn;
    }
}
