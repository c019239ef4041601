package dev.tickpool;

import dev.tickpool.engine.spec.WorldLimits;
import dev.tickpool.job.Seeds;
import dev.tickpool.job.queue.JobLimits;
import dev.tickpool.scenario.document.DocumentLimits;
import dev.tickpool.world.live.ServerLimits;
import java.time.Duration;
import org.springframework.context.annotation.Bean;
import org.springframework.context.annotation.Configuration;
import org.springframework.core.env.Environment;

/** Every limit, with its default. The table in docs/operations.md lists the same names. */
@Configuration(proxyBeanMethods = false)
class LimitBeans {
    private static final int MEGABYTE = 1 << 20;

    /** Readers recurse, so more would overflow a stack. */
    private static final int DEEPEST_NESTING = 500;

    private final DocumentLimits documents;
    private final ServerLimits server;
    private final JobLimits jobs;

    LimitBeans(Environment environment) {
        var given = new LimitSettings(environment);
        documents = documents(given);
        server = server(given);
        jobs = new JobLimits(given.count("jobs", 100), given.count("jobRuns", 1_000_000, Seeds.MOST_RUNS));
        given.refuseUnread();
    }

    private static DocumentLimits documents(LimitSettings given) {
        DocumentLimits usual = DocumentLimits.DEFAULT;
        return new DocumentLimits(
                given.arrayBytes("bodyBytes", usual.bodyBytes()),
                given.arrayBytes("scriptBytes", usual.scriptBytes()),
                given.count("nesting", usual.nesting(), DEEPEST_NESTING),
                given.count("aliases", usual.aliases()));
    }

    private static WorldLimits world(LimitSettings given) {
        WorldLimits usual = WorldLimits.DEFAULT;
        // One tick must not be able to fill the heap before it is stopped.
        long allocation =
                Math.min(usual.tickAllocationBytes(), Runtime.getRuntime().maxMemory() / 4);
        return new WorldLimits(
                given.count("actors", usual.actors()),
                given.count("poolSize", usual.poolSize()),
                given.count("timers", usual.timers()),
                given.count("logLines", usual.logLines()),
                given.count("logLineLength", usual.logLineLength()),
                given.count("events", usual.events()),
                given.count("metrics", usual.metrics()),
                given.count("outputValues", usual.outputValues()),
                given.time("tickCpu", usual.tickCpu()),
                given.bytes("tickAllocationBytes", allocation));
    }

    private static ServerLimits server(LimitSettings given) {
        return new ServerLimits(
                world(given),
                given.count("worlds", 10_000),
                given.longCount("ticksPerStep", 10_000_000),
                given.count("journalEntries", 1_000_000),
                given.bytes("journalBytes", 128 * MEGABYTE),
                given.arrayBytes("importBytes", 256 * MEGABYTE),
                given.count("queuedCommands", 256),
                given.count("streams", 64),
                given.time("replayTickCpu", Duration.ofMinutes(1)),
                given.time("idleTime", Duration.ofMinutes(10)),
                given.count("heapPercent", 80, 100),
                // More than the cores, so that a few scripts on their way to a limit do not hold every thread.
                given.count("threads", Math.max(8, Runtime.getRuntime().availableProcessors()), 4_096));
    }

    @Bean
    DocumentLimits documentLimits() {
        return documents;
    }

    @Bean
    WorldLimits worldLimits() {
        return server.world();
    }

    @Bean
    ServerLimits serverLimits() {
        return server;
    }

    @Bean
    JobLimits jobLimits() {
        return jobs;
    }
}
