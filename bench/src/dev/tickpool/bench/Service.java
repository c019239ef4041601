package dev.tickpool.bench;

import dev.tickpool.ServerApplication;
import dev.tickpool.scenario.Draft;
import dev.tickpool.world.live.Worlds;
import java.nio.file.Path;
import java.util.Map;
import java.util.function.BooleanSupplier;
import org.springframework.boot.builder.SpringApplicationBuilder;
import org.springframework.context.ConfigurableApplicationContext;
import org.springframework.context.annotation.Bean;
import org.springframework.core.Ordered;
import org.springframework.http.ResponseEntity;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RestController;
import org.springframework.web.reactive.handler.SimpleUrlHandlerMapping;
import org.springframework.web.server.WebHandler;
import reactor.core.publisher.Mono;

/** The service as {@code tickpool serve} starts it, with two more routes that do nothing. The driver sends the load. */
final class Service implements Contestant {
    /** On the checkout's disk, because a temporary folder is often in memory, where a commit costs nothing. */
    static final Path DATA = Path.of("target/data");

    private static final ConfigurableApplicationContext CONTEXT = new SpringApplicationBuilder(
                    ServerApplication.class, EmptyRoutes.class)
            .run("--spring.config.name=tickpool-server", "--server.port=0", "--tickpool.data=" + DATA);

    /** Both kinds that the service has: controller methods, and a plain handler for the step. */
    @RestController
    static final class EmptyRoutes {
        @PostMapping("/empty")
        ResponseEntity<Void> empty() {
            return ResponseEntity.ok().build();
        }

        @Bean
        SimpleUrlHandlerMapping emptyHandler() {
            WebHandler nothing = _ -> Mono.empty();
            return new SimpleUrlHandlerMapping(Map.of("/plain", nothing), Ordered.HIGHEST_PRECEDENCE);
        }
    }

    Service(Draft fight) {
        Steps.rehearse(fight);
    }

    static Worlds worlds() {
        return CONTEXT.getBean(Worlds.class);
    }

    @Override
    public long run(BooleanSupplier goOn) {
        return 0;
    }

    @Override
    public Map<String, Long> counts() {
        return Map.of("port", CONTEXT.getEnvironment().getRequiredProperty("local.server.port", Long.class));
    }
}
