package dev.tickpool.web;

import dev.tickpool.web.access.AccessBeans;
import dev.tickpool.world.file.ScenarioFile;
import org.springframework.context.annotation.Configuration;
import org.springframework.context.annotation.Import;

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
public class WebBeans {}
