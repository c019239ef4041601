package dev.tickpool.cli;

import dev.tickpool.job.Crew;
import dev.tickpool.job.Job;
import dev.tickpool.text.InputError;
import java.util.function.Function;
import java.util.stream.IntStream;
import picocli.CommandLine.Option;

/** A mixin for the commands that make many runs. */
final class JobOptions {
    private static final int MOST_THREADS = 1024;

    @Option(names = "--threads", paramLabel = "N", description = "How many runs at once. By default, one a core.")
    private int threads = Runtime.getRuntime().availableProcessors();

    /** Runs all of a job whose units are seeds. */
    <R, A> A answer(Job<R, A> job, Terminal terminal) {
        return onCrew(terminal, crew -> {
            try (var progress = new Progress(terminal, job.units(), "seeds")) {
                return job.conclude(progress.over(job.results(IntStream.range(0, job.units()), crew)), crew);
            }
        });
    }

    <T> T onCrew(Terminal terminal, Function<Crew, T> work) {
        if (threads < 1 || threads > MOST_THREADS) {
            throw new InputError("--threads must be from 1 to " + MOST_THREADS + ", but is " + threads);
        }
        terminal.noticeIfInterpreted(terminal.runners());
        try (var crew = terminal.crew(threads)) {
            return work.apply(crew);
        }
    }
}
