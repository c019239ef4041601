package dev.tickpool;

import dev.tickpool.engine.spec.WorldLimits;
import dev.tickpool.job.queue.JobLimits;
import dev.tickpool.server.ServerLimits;
import dev.tickpool.text.DocumentLimits;
import java.util.Locale;
import org.springframework.boot.context.properties.ConfigurationPropertiesBindHandlerAdvisor;
import org.springframework.boot.context.properties.ConfigurationPropertiesBinding;
import org.springframework.boot.context.properties.EnableConfigurationProperties;
import org.springframework.context.annotation.Bean;
import org.springframework.context.annotation.Configuration;
import org.springframework.core.convert.converter.Converter;
import org.springframework.core.env.Environment;
import org.springframework.util.unit.DataSize;

/** Gives each package its share of the {@link Limits}, so that none of them needs Spring to read it. */
@Configuration(proxyBeanMethods = false)
@EnableConfigurationProperties(Limits.class)
class LimitBeans {
    @Bean
    static ConfigurationPropertiesBindHandlerAdvisor limitCheck(Environment environment) {
        LimitCheck.refuseUnknown(environment);
        return LimitCheck::new;
    }

    @Bean
    @ConfigurationPropertiesBinding
    static Converter<String, DataSize> sizesInEitherCase() {
        return text -> DataSize.parse(text.toUpperCase(Locale.ROOT));
    }

    @Bean
    DocumentLimits documentLimits(Limits limits) {
        return limits.forDocuments();
    }

    @Bean
    WorldLimits worldLimits(Limits limits) {
        return limits.forOneWorld();
    }

    @Bean
    ServerLimits serverLimits(Limits limits) {
        return limits.forServer();
    }

    @Bean
    JobLimits jobLimits(Limits limits) {
        return limits.forJobs();
    }
}
