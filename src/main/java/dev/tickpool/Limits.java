package dev.tickpool;

import dev.tickpool.engine.spec.WorldLimits;
import dev.tickpool.job.Seeds;
import dev.tickpool.job.queue.JobLimits;
import dev.tickpool.server.ServerLimits;
import dev.tickpool.text.DocumentLimits;
import dev.tickpool.text.InputError;
import java.time.Duration;
import java.time.temporal.ChronoUnit;
import org.jspecify.annotations.Nullable;
import org.springframework.boot.context.properties.ConfigurationProperties;
import org.springframework.boot.context.properties.bind.DefaultValue;
import org.springframework.boot.convert.DurationUnit;
import org.springframework.util.unit.DataSize;

/** Every limit, with its default. The table in docs/reference/operations.md explains each. */
@ConfigurationProperties(Limits.PREFIX)
record Limits(
        @DefaultValue("16MB") DataSize bodyBytes,
        @DefaultValue("4MB") DataSize scriptBytes,
        @DefaultValue("64") int nesting,
        @DefaultValue("10000") int aliases,
        @DefaultValue("256MB") DataSize importBytes,
        @DefaultValue("10000") int worlds,
        @DefaultValue("2000000") int actors,
        @DefaultValue("2000000") int poolSize,
        @DefaultValue("1000000") int timers,
        @DefaultValue("10000") int metrics,
        @DefaultValue("1000000") int outputValues,

        @DefaultValue("5s") @DurationUnit(ChronoUnit.SECONDS)
        Duration tickCpu,

        @Nullable DataSize tickAllocationBytes,
        @DefaultValue("10000000") long ticksPerStep,
        @DefaultValue("1000000") int journalEntries,
        @DefaultValue("128MB") DataSize journalBytes,
        @DefaultValue("10000") int logLines,
        @DefaultValue("2000") int logLineLength,
        @DefaultValue("16384") int events,
        @DefaultValue("256") int queuedCommands,
        @DefaultValue("64") int streams,
        @DefaultValue("100") int jobs,
        @DefaultValue("1000000") int jobRuns,

        @DefaultValue("1m") @DurationUnit(ChronoUnit.SECONDS)
        Duration replayTickCpu,

        @DefaultValue("10m") @DurationUnit(ChronoUnit.SECONDS)
        Duration idleTime,

        @Nullable DataSize runnerHeap,
        @DefaultValue("80") int heapPercent,
        @DefaultValue("256") int threads) {

    static final String PREFIX = "tickpool.limits";

    /** Readers recurse, so more would overflow a stack. */
    private static final int DEEPEST_NESTING = 500;

    private static final long LARGEST_ARRAY = 1 << 30;

    Limits {
        requireAtMost("bodyBytes", bodyBytes.toBytes(), LARGEST_ARRAY);
        requireAtMost("scriptBytes", scriptBytes.toBytes(), LARGEST_ARRAY);
        requireAtMost("importBytes", importBytes.toBytes(), LARGEST_ARRAY);
        requireAtMost("nesting", nesting, DEEPEST_NESTING);
        requireAtMost("jobRuns", jobRuns, Seeds.MOST_RUNS);
        requireAtMost("heapPercent", heapPercent, 100);
    }

    private static void requireAtMost(String name, long value, long most) {
        if (value > most) {
            throw new InputError(PREFIX + "." + name + ": expected at most " + most + ", but found " + value);
        }
    }

    long runnerHeapBytes() {
        return runnerHeap == null ? Runtime.getRuntime().maxMemory() : runnerHeap.toBytes();
    }

    DocumentLimits forDocuments() {
        return new DocumentLimits((int) bodyBytes.toBytes(), (int) scriptBytes.toBytes(), nesting, aliases);
    }

    WorldLimits forOneWorld() {
        // One tick must not be able to fill the heap before it is stopped.
        long allocation = tickAllocationBytes == null
                ? Math.min(WorldLimits.DEFAULT.tickAllocationBytes(), runnerHeapBytes() / 4)
                : tickAllocationBytes.toBytes();
        return new WorldLimits(
                actors, poolSize, timers, logLines, logLineLength, events, metrics, outputValues, tickCpu, allocation);
    }

    ServerLimits forServer() {
        return new ServerLimits(
                forOneWorld(),
                worlds,
                ticksPerStep,
                journalEntries,
                journalBytes.toBytes(),
                (int) importBytes.toBytes(),
                queuedCommands,
                streams,
                replayTickCpu,
                idleTime,
                threads);
    }

    JobLimits forJobs() {
        return new JobLimits(jobs, jobRuns);
    }
}
