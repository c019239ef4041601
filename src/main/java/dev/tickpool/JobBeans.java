package dev.tickpool;

import dev.tickpool.engine.spec.WorldLimits;
import dev.tickpool.job.queue.JobLimits;
import dev.tickpool.job.queue.JobQueue;
import dev.tickpool.runner.Runners;
import dev.tickpool.store.queue.JobWorker;
import dev.tickpool.store.queue.SqlJobQueue;
import dev.tickpool.text.InputError;
import java.time.Duration;
import java.util.Optional;
import javax.sql.DataSource;
import org.jspecify.annotations.Nullable;
import org.springframework.boot.context.event.ApplicationReadyEvent;
import org.springframework.boot.context.properties.bind.Binder;
import org.springframework.boot.sql.init.dependency.DependsOnDatabaseInitialization;
import org.springframework.context.ApplicationListener;
import org.springframework.context.annotation.Bean;
import org.springframework.context.annotation.Configuration;
import org.springframework.core.env.Environment;

/** The job queue, and this process's worker on it. */
@Configuration(proxyBeanMethods = false)
class JobBeans {
    private static final int MOST_THREADS = 1024;
    private static final Duration SHORTEST_HEARTBEAT = Duration.ofMillis(100);

    /** There is none where the threads are set to 0. */
    @Bean
    @DependsOnDatabaseInitialization
    @Nullable
    JobWorker jobWorker(DataSource database, Runners runners, WorldLimits limits, Environment environment) {
        var settings = Binder.get(environment);
        int threads = settings.bind("tickpool.jobs.threads", Integer.class)
                .orElse(Runtime.getRuntime().availableProcessors());
        Duration heartbeat =
                settings.bind("tickpool.jobs.heartbeat", Duration.class).orElse(Duration.ofSeconds(2));
        if (threads < 0 || threads > MOST_THREADS) {
            throw new InputError("tickpool.jobs.threads: expected 0 to " + MOST_THREADS + ", but found " + threads);
        }
        if (heartbeat.compareTo(SHORTEST_HEARTBEAT) < 0) {
            throw new InputError("tickpool.jobs.heartbeat: expected a time of at least 100ms, such as 2s");
        }
        return threads == 0 ? null : new JobWorker(database, runners, limits, threads, heartbeat);
    }

    /** Not sooner, so that a server which is refused its database or its port has taken no work. */
    @Bean
    ApplicationListener<ApplicationReadyEvent> startJobWorker(Optional<JobWorker> worker) {
        return _ -> worker.ifPresent(JobWorker::start);
    }

    @Bean
    @DependsOnDatabaseInitialization
    JobQueue jobQueue(DataSource database, JobLimits limits, Optional<JobWorker> worker) {
        return new SqlJobQueue(database, limits, () -> worker.ifPresent(JobWorker::wake));
    }
}
