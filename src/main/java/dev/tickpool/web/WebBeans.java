package dev.tickpool.web;

import dev.tickpool.script.SimulationThreads;
import dev.tickpool.web.access.AccessBeans;
import dev.tickpool.world.file.ScenarioFile;
import dev.tickpool.world.live.Worlds;
import java.time.Duration;
import org.springframework.context.annotation.Bean;
import org.springframework.context.annotation.Configuration;
import org.springframework.context.annotation.Fallback;
import org.springframework.context.annotation.Import;
import org.springframework.http.client.ReactorResourceFactory;
import reactor.netty.resources.LoopResources;

/** All routes, and what stands before them. */
@Configuration(proxyBeanMethods = false)
@Import({
    AccessBeans.class,
    Problems.class,
    Requests.class,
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
public class WebBeans {
    /** Netty's own choice is four or more, which on a small machine take the cores from the worlds and each other. */
    @Bean
    @Fallback
    ReactorResourceFactory eventLoops() {
        var resources = new ReactorResourceFactory();
        resources.setUseGlobalResources(false);
        resources.setLoopResourcesSupplier(() -> LoopResources.create("http", SimulationThreads.halfTheCores(), true));
        resources.setShutdownQuietPeriod(Duration.ZERO);
        return resources;
    }

    @Bean
    StepMapping stepMapping(Worlds worlds, Requests requests) {
        return new StepMapping(new StepRoute(worlds, requests));
    }
}
