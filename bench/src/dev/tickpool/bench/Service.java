package dev.tickpool.bench;

import dev.tickpool.ServerApplication;
import dev.tickpool.scenario.Draft;
import dev.tickpool.world.live.Worlds;
import java.nio.file.Path;
import java.util.Map;
import java.util.function.BooleanSupplier;
import org.springframework.boot.builder.SpringApplicationBuilder;
import org.springframework.context.ConfigurableApplicationContext;
import org.springframework.http.ResponseEntity;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RestController;

/** The service as {@code tickpool serve} starts it, with one more route that does nothing. The driver sends the load. */
final class Service implements Contestant {
    /** On the checkout's disk, because a temporary folder is often in memory, where a commit costs nothing. */
    static final Path DATA = Path.of("target/data");

    private static final ConfigurableApplicationContext CONTEXT = new SpringApplicationBuilder(
                    ServerApplication.class, EmptyRoute.class)
            .run("--spring.config.name=tickpool-server", "--server.port=0", "--tickpool.data=" + DATA);

    @RestController
    static final class EmptyRoute {
        @PostMapping("/empty")
        ResponseEntity<Void> empty() {
            return ResponseEntity.ok().build();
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
