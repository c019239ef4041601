package dev.tickpool;

import dev.tickpool.text.InputError;
import org.springframework.beans.factory.config.BeanFactoryPostProcessor;
import org.springframework.boot.autoconfigure.EnableAutoConfiguration;
import org.springframework.context.annotation.Bean;
import org.springframework.context.annotation.Configuration;
import org.springframework.context.annotation.Import;
import org.springframework.core.env.Environment;

/** What {@code worker} starts: the job queue, with no worlds and no port. */
@Configuration(proxyBeanMethods = false)
@EnableAutoConfiguration
@Import({LimitBeans.class, StoreBeans.class, RunnerBeans.class, JobBeans.class})
class WorkerApplication {
    /** It runs before any bean is made, and so before an embedded database would be created. */
    @Bean
    static BeanFactoryPostProcessor requireSharedDatabase(Environment environment) {
        return _ -> {
            if (!environment.getProperty("spring.datasource.url", "").startsWith("jdbc:postgresql:")) {
                throw new InputError("a worker needs the server's PostgreSQL: set SPRING_DATASOURCE_URL to"
                        + " jdbc:postgresql://HOST/DATABASE. On the embedded database, serve runs the jobs itself");
            }
            if (environment.getProperty("tickpool.jobs.threads", "").strip().equals("0")) {
                throw new InputError("tickpool.jobs.threads: a worker needs at least 1");
            }
        };
    }
}
