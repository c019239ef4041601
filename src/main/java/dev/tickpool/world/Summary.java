package dev.tickpool.world;

import com.fasterxml.jackson.annotation.JsonInclude;
import com.fasterxml.jackson.annotation.JsonInclude.Include;
import com.fasterxml.jackson.annotation.JsonUnwrapped;
import dev.tickpool.engine.error.LogLine;
import dev.tickpool.engine.report.PoolReport;
import dev.tickpool.scenario.Expectation;
import dev.tickpool.scenario.Expectation.Outcome;
import java.util.List;
import java.util.SortedMap;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.annotation.JsonSerialize;

/**
 * A world at the end of a tick, as REST, {@code run} and sweeps all report it.
 *
 * @param digest of the whole fight, which only a run from start to end has
 * @param stopped the reason given to {@code world.stop}
 * @param logDropped how many earlier lines did not fit in {@code log}
 */
public record Summary(
        long tick,
        double time,
        String hash,
        @JsonInclude(Include.NON_NULL) @Nullable String digest,
        int active,
        @Nullable String stopped,
        @Nullable Object output,
        SortedMap<String, Double> metrics,

        @JsonSerialize(converter = PoolCounters.ByName.class)
        List<PoolReport> pools,

        List<LogLine> log,
        @JsonInclude(Include.NON_DEFAULT) long logDropped,
        @JsonInclude(Include.NON_EMPTY) List<Outcome> expectations) {

    /** With the name of its world before the rest. */
    public record Named(String id, @JsonUnwrapped Summary summary) {}

    /** Reads the world, with the lines logged since its {@link Simulation#logCount} was {@code logStart}. */
    public static Summary of(Simulation world, List<Expectation> expect, long logStart) {
        List<LogLine> log = world.logSince(logStart);
        return new Summary(
                world.tick(),
                world.time(),
                world.hash(),
                null,
                world.active(),
                world.stopped(),
                world.output(),
                world.metrics(),
                world.pools(),
                log,
                world.logCount() - logStart - log.size(),
                new ExpectationCheck(world, logStart).outcomes(expect));
    }

    public Summary withDigest(String fight) {
        return with(fight, log, logDropped, expectations);
    }

    public Summary withoutLog() {
        return with(digest, List.of(), 0, expectations);
    }

    private Summary with(@Nullable String fight, List<LogLine> lines, long dropped, List<Outcome> outcomes) {
        return new Summary(tick, time, hash, fight, active, stopped, output, metrics, pools, lines, dropped, outcomes);
    }

    /** Whether every expectation is met. */
    public boolean met() {
        return expectations.stream().allMatch(Outcome::met);
    }

    /** At the end of a run, an expectation whose path is still missing is a mistake in the scenario, and throws. */
    public Summary requirePaths() {
        expectations.forEach(Outcome::requirePath);
        return this;
    }
}
