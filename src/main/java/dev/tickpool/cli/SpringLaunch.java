package dev.tickpool.cli;

import dev.tickpool.text.InputError;
import dev.tickpool.world.journal.Unavailable;
import java.net.BindException;
import java.sql.SQLException;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.CountDownLatch;
import java.util.function.Function;
import org.springframework.boot.SpringApplication;
import org.springframework.boot.WebApplicationType;
import org.springframework.boot.web.server.PortInUseException;
import org.springframework.context.ApplicationListener;
import org.springframework.context.ConfigurableApplicationContext;
import org.springframework.context.event.ContextClosedEvent;
import org.springframework.core.NestedExceptionUtils;

/** Starts a Spring application for a command. One that cannot start gives a line that says why, not a stack trace. */
final class SpringLaunch {
    private SpringLaunch() {}

    /** @param application a configuration in the root package, by name, since that package depends on this one */
    static ConfigurableApplicationContext start(String application, WebApplicationType web, List<String> settings) {
        return start(application, web, settings, _ -> Optional.empty());
    }

    /** @param recovery gets the failure of a start, and may start the application in another way */
    static ConfigurableApplicationContext start(
            String application,
            WebApplicationType web,
            List<String> settings,
            Function<RuntimeException, Optional<ConfigurableApplicationContext>> recovery) {
        var spring = new SpringApplication();
        spring.setSources(Set.of(application));
        spring.setWebApplicationType(web);
        spring.setDefaultProperties(Map.of(
                "spring.config.name", "tickpool-server",
                "logging.config", "classpath:dev/tickpool/cli/logback.xml"));
        try {
            return spring.run(settings.toArray(String[]::new));
        } catch (RuntimeException failure) {
            return recovery.apply(failure).orElseThrow(() -> new InputError("cannot start: " + why(failure)));
        }
    }

    /** Returns when the process is told to stop; Spring's own hook then finishes the shutdown. */
    static int awaitShutdown(ConfigurableApplicationContext context) throws InterruptedException {
        var closing = new CountDownLatch(1);
        context.addApplicationListener((ApplicationListener<ContextClosedEvent>) _ -> closing.countDown());
        closing.await();
        return ExitStatus.FINE;
    }

    private static String why(Throwable failure) {
        for (Throwable cause = failure; cause != null; cause = cause.getCause()) {
            String reason = switch (cause) {
                case InputError _, Unavailable _ -> cause.getMessage();
                case PortInUseException port -> "port " + port.getPort() + " is in use; choose another with --port";
                case BindException _ -> "that address cannot be listened on (" + cause.getMessage() + ")";
                case SQLException _ -> "the database cannot be opened: " + cause.getMessage();
                default -> null;
            };
            if (reason != null) {
                return reason;
            }
        }
        return String.valueOf(NestedExceptionUtils.getMostSpecificCause(failure).getMessage());
    }
}
