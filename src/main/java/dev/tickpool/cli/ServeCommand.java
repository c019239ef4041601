package dev.tickpool.cli;

import dev.tickpool.runner.Runners;
import dev.tickpool.server.file.ScenarioFile;
import dev.tickpool.text.InputError;
import dev.tickpool.world.journal.DatabaseTaken;
import dev.tickpool.world.journal.FolderUnusable;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.Callable;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.springframework.boot.WebApplicationType;
import org.springframework.boot.web.server.PortInUseException;
import org.springframework.context.ConfigurableApplicationContext;
import org.springframework.core.env.Environment;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Unmatched;

/** {@code tickpool serve}. */
@Command(
        name = "serve",
        description = "Starts the REST service and the viewer.",
        footer = "%nAny other setting is written as --some.name=value, such as --tickpool.limits.tickCpu=2s.")
final class ServeCommand implements Callable<Integer> {
    private static final int HIGHEST_PORT = 65_535;

    /**
     * How {@code serve FILE} does without a default that it cannot have.
     *
     * @param setting changes the default alone, so a port or a database that the user chose is still refused
     */
    private record Sidestep(Class<? extends Throwable> cause, String setting, String notice) {
        boolean avoids(Throwable failure) {
            return Stream.iterate(failure, Objects::nonNull, Throwable::getCause)
                    .anyMatch(cause::isInstance);
        }
    }

    private static final List<Sidestep> SIDESTEPS = List.of(
            new Sidestep(
                    DatabaseTaken.class,
                    "--serve.default-data=:memory:",
                    "another server has tickpool-data, so this one keeps its worlds and jobs in memory only"),
            new Sidestep(
                    FolderUnusable.class,
                    "--serve.default-data=:memory:",
                    "tickpool-data cannot be made here, so this server keeps its worlds and jobs in memory only"),
            new Sidestep(
                    PortInUseException.class,
                    "--serve.default-port=0",
                    "the default port is in use, so this server takes a free one"));

    @Option(
            names = "--port",
            paramLabel = "N",
            description = "The port; 0 takes a free one (default: 8080, or with FILE a free one if that is in use).")
    private @Nullable Integer port;

    @Option(
            names = "--host",
            paramLabel = "ADDRESS",
            description = "Where to listen (default: 127.0.0.1). Beyond loopback, TICKPOOL_TOKEN must be set.")
    private @Nullable String host;

    @Mixin
    private FileOptions file;

    @Mixin
    private ServiceOptions options;

    @Mixin
    private Terminal terminal;

    @Unmatched
    private List<String> others = new ArrayList<>();

    @Override
    public Integer call() throws InterruptedException {
        List<String> settings = settings();
        file.check();
        ConfigurableApplicationContext service = start(settings);
        terminal.noticeIfInterpreted(service.getBean(Runners.class));
        file.open(service.getBean(ScenarioFile.class), terminal);
        terminal.out().println("Tickpool is listening on " + address(service.getEnvironment()));
        return SpringLaunch.awaitShutdown(service);
    }

    private ConfigurableApplicationContext start(List<String> settings) {
        return SpringLaunch.start(
                "dev.tickpool.ServerApplication",
                WebApplicationType.REACTIVE,
                settings,
                failure -> SIDESTEPS.stream()
                        .filter(way -> file.isGiven() && way.avoids(failure) && !settings.contains(way.setting()))
                        .findFirst()
                        .map(way -> startWith(way, settings)));
    }

    private ConfigurableApplicationContext startWith(Sidestep way, List<String> settings) {
        settings.add(way.setting());
        ConfigurableApplicationContext service = start(settings);
        terminal.say(way.notice());
        terminal.err().flush();
        return service;
    }

    private List<String> settings() {
        List<String> settings = options.settings(others);
        if (port != null) {
            if (port < 0 || port > HIGHEST_PORT) {
                throw new InputError("--port: expected a number from 0 to " + HIGHEST_PORT + ", but found " + port);
            }
            settings.add("--server.port=" + port);
        }
        if (host != null) {
            settings.add("--server.address=" + host);
        }
        return settings;
    }

    private static String address(Environment environment) {
        String host = environment.getRequiredProperty("server.address");
        return "http://" + (host.contains(":") && !host.startsWith("[") ? "[" + host + "]" : host) + ":"
                + environment.getProperty("local.server.port");
    }
}
