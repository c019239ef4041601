package dev.tickpool.job;

import dev.tickpool.text.InputError;
import it.unimi.dsi.fastutil.longs.LongArrayList;
import it.unimi.dsi.fastutil.longs.LongOpenHashSet;
import java.math.BigInteger;
import java.util.StringJoiner;
import java.util.regex.Pattern;

/** Distinct seeds, in the order given. */
public final class Seeds {
    /** The most runs in one job, on the command line or in the queue. */
    public static final int MOST_RUNS = 10_000_000;

    private static final Pattern PART = Pattern.compile("\\s*([+-]?[0-9]+)\\s*(?:\\.\\.\\s*([+-]?[0-9]+)\\s*)?");

    private final long[] seeds;

    private Seeds(long[] seeds) {
        this.seeds = seeds;
    }

    public static Seeds of(long seed) {
        return new Seeds(new long[] {seed});
    }

    /** Reads numbers and ranges with commas between, as {@code 1..100} or {@code 3,7,20..29}. */
    public static Seeds parse(String text) {
        var seeds = new LongArrayList();
        for (String part : text.split(",", -1)) {
            var range = PART.matcher(part);
            if (!range.matches()) {
                throw new InputError("seeds: '" + part + "' is neither a whole number nor a range such as 1..100");
            }
            long first = seed(range.group(1));
            long last = range.group(2) == null ? first : seed(range.group(2));
            if (last < first) {
                throw new InputError("seeds: the range " + part.strip() + " ends before it starts");
            }
            if (Long.compareUnsigned(last - first, MOST_RUNS - seeds.size()) >= 0) {
                throw new InputError("seeds: a job takes at most " + MOST_RUNS + " runs");
            }
            for (long offset = 0; offset <= last - first; offset++) {
                seeds.add(first + offset);
            }
        }
        if (text.contains(",")) {
            requireDistinct(seeds);
        }
        return new Seeds(seeds.toLongArray());
    }

    private static long seed(String digits) {
        var number = new BigInteger(digits);
        if (number.bitLength() >= Long.SIZE) {
            throw new InputError("seeds: " + digits + " does not fit in 64 bits");
        }
        return number.longValue();
    }

    private static void requireDistinct(LongArrayList seeds) {
        var seen = new LongOpenHashSet(seeds.size());
        seeds.forEach((long seed) -> {
            if (!seen.add(seed)) {
                throw new InputError("seeds: " + seed + " is given twice, and would count twice");
            }
        });
    }

    public int count() {
        return seeds.length;
    }

    public long get(int index) {
        return seeds[index];
    }

    /** One spelling for each list of seeds, which {@link #parse} reads back. */
    @Override
    public String toString() {
        var text = new StringJoiner(",");
        int first = 0;
        for (int last = 0; last < seeds.length; last++) {
            if (last + 1 == seeds.length || seeds[last] == Long.MAX_VALUE || seeds[last + 1] != seeds[last] + 1) {
                text.add(first == last ? Long.toString(seeds[last]) : seeds[first] + ".." + seeds[last]);
                first = last + 1;
            }
        }
        return text.toString();
    }
}
