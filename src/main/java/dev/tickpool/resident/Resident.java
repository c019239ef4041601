package dev.tickpool.resident;

import static java.nio.file.StandardOpenOption.CREATE;
import static java.nio.file.StandardOpenOption.WRITE;

import dev.tickpool.client.Address;
import dev.tickpool.client.Installation;
import dev.tickpool.client.Wire;
import dev.tickpool.runner.Launch;
import dev.tickpool.runner.Runners;
import dev.tickpool.script.SharedEngine;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.lang.foreign.FunctionDescriptor;
import java.lang.foreign.Linker;
import java.lang.foreign.ValueLayout;
import java.net.StandardProtocolFamily;
import java.net.UnixDomainSocketAddress;
import java.nio.channels.ClosedChannelException;
import java.nio.channels.FileChannel;
import java.nio.channels.ServerSocketChannel;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;

/** The resident process: it takes commands at its address, and leaves once it has had none for a while. */
public final class Resident {
    private static final Duration LONGEST_IDLE =
            Duration.ofSeconds(Long.getLong("tickpool.resident.idleSeconds", 15 * 60));

    private final Address address;
    private final String build = Installation.stamp();
    private final Runners runners = Runners.children(Launch.likeThisJvm(SharedEngine.Outlook.MANY_RUNS));
    private final Set<ClientCommand> commands = ConcurrentHashMap.newKeySet();
    private volatile long lastBusyNanos = System.nanoTime();

    private Resident(Address address) {
        this.address = address;
    }

    /** Takes the stem of its {@link Address}, and ends at once if another resident has it. */
    public static void main(String[] args) throws Throwable {
        var address = new Address(Path.of(args[0]));
        try (var pidFile = FileChannel.open(address.pidFile(), CREATE, WRITE)) {
            if (Address.lock(pidFile)) {
                pidFile.truncate(0).write(StandardCharsets.UTF_8.encode(description()));
                leaveTheTerminal();
                new Resident(address).serve();
                System.exit(0);
            }
        }
    }

    private static String description() {
        String flags = System.getenv().getOrDefault("JAVA_OPTS", "").strip().replace('\n', ' ');
        return ProcessHandle.current().pid() + "\n" + Installation.jar() + " on Java " + Runtime.version()
                + (flags.isEmpty() ? "" : " with " + flags) + "\n";
    }

    /** Ctrl-C and a closed terminal signal the first client's whole group. On Windows, Java has already left it. */
    @SuppressWarnings("restricted")
    private static void leaveTheTerminal() throws Throwable {
        Linker linker = Linker.nativeLinker();
        var setsid = linker.defaultLookup().find("setsid");
        if (setsid.isPresent()) {
            linker.downcallHandle(setsid.get(), FunctionDescriptor.of(ValueLayout.JAVA_INT))
                    .invoke();
        }
    }

    private void serve() throws IOException, InterruptedException {
        Runtime.getRuntime().addShutdownHook(new Thread(this::leave));
        runners.start();
        Files.deleteIfExists(address.socket());
        try (var listener = ServerSocketChannel.open(StandardProtocolFamily.UNIX)) {
            listener.bind(UnixDomainSocketAddress.of(address.socket()));
            Thread.ofPlatform().name("listener").daemon().start(() -> accept(listener));
            while (!commands.isEmpty() || wanted()) {
                Thread.sleep(Duration.ofSeconds(1));
            }
        }
    }

    /** No client comes any more after a new build, or once the temporary folder has been cleared. */
    private boolean wanted() {
        return System.nanoTime() - lastBusyNanos < LONGEST_IDLE.toNanos()
                && build.equals(Installation.stamp())
                && Files.exists(address.socket());
    }

    private void accept(ServerSocketChannel listener) {
        try {
            while (true) {
                var command = new ClientCommand(new Wire(listener.accept()), runners);
                commands.add(command);
                Thread.ofPlatform().name("command").daemon().start(() -> {
                    try {
                        command.run();
                    } finally {
                        lastBusyNanos = System.nanoTime();
                        commands.remove(command);
                    }
                });
            }
        } catch (ClosedChannelException _) {
            // It is leaving.
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private void leave() {
        address.socket().toFile().delete();
        commands.forEach(ClientCommand::abandon);
        runners.close();
        if (!build.equals(Installation.stamp())) {
            // Only now can no successor be waiting for the lock on it.
            address.pidFile().toFile().delete();
            address.log().toFile().delete();
        }
    }
}
