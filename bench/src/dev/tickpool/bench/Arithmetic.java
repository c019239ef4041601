package dev.tickpool.bench;

import java.util.function.BooleanSupplier;
import java.util.stream.IntStream;

/** Sums on a given number of threads that share nothing. It shows how much a second core is worth on this machine. */
final class Arithmetic implements Contestant {
    private static final int SUMS = 1_000_000;

    private final int threads;

    /** Only so that the sums cannot be left out. */
    private volatile long result;

    Arithmetic(int threads) {
        this.threads = threads;
    }

    @Override
    public long run(BooleanSupplier goOn) {
        return IntStream.range(0, threads)
                .parallel()
                .mapToLong(_ -> Contestant.repeat(goOn, this::sum))
                .sum();
    }

    private void sum() {
        long a = result;
        long b = 1;
        long c = 2;
        long d = 3;
        for (int i = 0; i < SUMS; i++) {
            a += b ^ i;
            b += c ^ i;
            c += d ^ i;
            d += a >> 3;
        }
        result = a + b + c + d;
    }
}
