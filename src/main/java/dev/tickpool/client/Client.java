package dev.tickpool.client;

import java.io.File;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.OptionalInt;
import java.util.Set;

/** Has a resident run a command, wherever that gives what this process would have given. */
public final class Client {
    private static final Set<String> NEVER_HANDED_OVER = Set.of("serve", "worker", "status", "stop");
    private static final Duration LONGEST_START = Duration.ofSeconds(20);
    private static final Duration BETWEEN_KNOCKS = Duration.ofMillis(10);

    private Client() {}

    /** The command's status; empty if this process must run it. */
    public static OptionalInt handOver(Invocation invocation) {
        if (!suitsAResident(invocation)) {
            return OptionalInt.empty();
        }
        try {
            Address address = PrivateFolder.open(invocation.environment()).address(invocation.environment());
            return new Relay(connect(address, invocation)).run(invocation);
        } catch (IOException | InterruptedException _) {
            // Without a resident the answer is the same, only later.
            return OptionalInt.empty();
        }
    }

    private static boolean suitsAResident(Invocation invocation) {
        Map<String, String> environment = invocation.environment();
        if ("off".equals(environment.get("TICKPOOL_RESIDENT"))
                || environment.containsKey("CI")
                || NEVER_HANDED_OVER.contains(invocation.command())) {
            return false;
        }
        for (String word : invocation.args()) {
            // A path such as /dev/stdin, or a shell's <(…), means another file in every process.
            String value = word.substring(word.indexOf('=') + 1);
            boolean ownFile = (value.startsWith("/dev/") && !value.equals("/dev/null")) || value.startsWith("/proc/");
            if (ownFile || word.startsWith("--debug") || word.startsWith("--break-at")) {
                return false;
            }
        }
        return true;
    }

    private static Wire connect(Address address, Invocation invocation) throws IOException, InterruptedException {
        long deadline = System.nanoTime() + LONGEST_START.toNanos();
        Process started = null;
        while (true) {
            try {
                return Wire.to(address.socket());
            } catch (IOException absent) {
                boolean failed = started != null && !started.isAlive() && started.exitValue() != 0;
                if (failed || !Invocation.simulates(invocation.command()) || System.nanoTime() - deadline > 0) {
                    throw absent;
                }
            }
            // One that ends well has given way to another, which may itself be on its way out.
            if (started == null || !started.isAlive()) {
                started = start(address, invocation.environment());
            }
            Thread.sleep(BETWEEN_KNOCKS);
        }
    }

    private static Process start(Address address, Map<String, String> environment) throws IOException {
        var command = new ArrayList<String>();
        command.add(Path.of(System.getProperty("java.home"), "bin", "java").toString());
        command.addAll(OwnJava.flagsFor("command"));
        for (String flag : environment.getOrDefault("JAVA_OPTS", "").split("\\s+", -1)) {
            if (!flag.isEmpty()) {
                command.add(flag);
            }
        }
        command.addAll(List.of(
                "--enable-native-access=ALL-UNNAMED",
                "-Xmx" + Runtime.getRuntime().maxMemory()));
        command.addAll(List.of("-cp", String.join(File.pathSeparator, Installation.classPath(true))));
        command.addAll(List.of("dev.tickpool.resident.Resident", address.stem().toString()));
        Process process = new ProcessBuilder(command)
                .directory(address.stem().resolveSibling("").toFile())
                .redirectErrorStream(true)
                .redirectOutput(ProcessBuilder.Redirect.appendTo(address.log().toFile()))
                .start();
        process.getOutputStream().close();
        return process;
    }
}
