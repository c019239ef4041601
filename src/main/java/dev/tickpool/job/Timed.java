package dev.tickpool.job;

import dev.tickpool.play.WorldOpener;
import java.util.function.Supplier;
import java.util.stream.Stream;

/** A result, and how long it took a runner. The time differs from run to run, so it goes only into JUnit's XML. */
public record Timed<R>(R result, double seconds) {
    public static <R> Timed<R> of(Supplier<R> work) {
        long start = System.nanoTime();
        R result = work.get();
        return new Timed<>(result, (System.nanoTime() - start) / 1e9);
    }

    @SuppressWarnings("unchecked") // Such results are never stored, so nothing is read by this class.
    public static <R> Class<Timed<R>> type() {
        return (Class<Timed<R>>) (Class<?>) Timed.class;
    }

    /** The same job, with each unit timed. */
    public record Units<R, A>(Job<R, A> job) implements Job<Timed<R>, A> {
        @Override
        public int units() {
            return job.units();
        }

        @Override
        public String unitName() {
            return job.unitName();
        }

        @Override
        public Timed<R> run(int unit, WorldOpener opener) {
            return of(() -> job.run(unit, opener));
        }

        @Override
        public Timed<R> failed(int unit, RuntimeException failure, ParallelRuns runs) {
            return new Timed<>(job.failed(unit, failure, runs), 0);
        }

        @Override
        public Class<Timed<R>> resultType() {
            return type();
        }

        @Override
        public A conclude(Stream<Timed<R>> results, ParallelRuns runs) {
            return job.conclude(results.map(Timed::result), runs);
        }
    }
}
