package dev.tickpool.web;

import dev.tickpool.server.file.ScenarioFile;
import dev.tickpool.text.DocumentLimits;
import dev.tickpool.web.access.AccessBeans;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.BooleanSupplier;
import org.springframework.context.annotation.Bean;
import org.springframework.context.annotation.Configuration;
import org.springframework.context.annotation.Import;
import org.springframework.core.task.VirtualThreadTaskExecutor;
import org.springframework.web.reactive.config.BlockingExecutionConfigurer;
import org.springframework.web.reactive.config.WebFluxConfigurer;
import org.springframework.web.reactive.result.method.annotation.ArgumentResolverConfigurer;
import org.springframework.web.server.WebFilter;

/** All routes, and what stands before them. */
@Configuration(proxyBeanMethods = false)
@Import({
    AccessBeans.class,
    Problems.class,
    WorldRoutes.class,
    PoolRoutes.class,
    ActorRoutes.class,
    WatchRoutes.class,
    ScenarioFile.class,
    ViewerRoutes.class,
    JobRoutes.class,
    HealthRoutes.class,
    DocsRoutes.class
})
public class WebBeans implements WebFluxConfigurer {
    private final DocumentLimits limits;

    WebBeans(DocumentLimits limits) {
        this.limits = limits;
    }

    @Override
    public void configureBlockingExecution(BlockingExecutionConfigurer routes) {
        routes.setExecutor(new VirtualThreadTaskExecutor("request-"));
    }

    @Override
    public void configureArgumentResolvers(ArgumentResolverConfigurer resolvers) {
        resolvers.addCustomResolver(new Body.Resolver(limits));
    }

    /** Gives each request the attribute {@code wanted}, which turns false when its client hangs up. */
    @Bean
    WebFilter hangUps() {
        return (exchange, chain) -> {
            var wanted = new AtomicBoolean(true);
            exchange.getAttributes().put("wanted", (BooleanSupplier) wanted::get);
            return chain.filter(exchange).doOnCancel(() -> wanted.set(false));
        };
    }
}
