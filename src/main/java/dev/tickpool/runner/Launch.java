package dev.tickpool.runner;

import static java.util.stream.Collectors.joining;

import dev.tickpool.client.Installation;
import dev.tickpool.client.OwnJava;
import dev.tickpool.script.SharedEngine.Outlook;
import java.io.File;
import java.io.IOException;
import java.net.URLClassLoader;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.apache.commons.io.FileUtils;

/**
 * How a child JVM is started: from this JVM's own JDK and class path, with all the flags that scripts need.
 *
 * @param heapBytes the hard limit of each child
 * @param heapPercent how much of a full heap may survive a collection
 * @param environment where {@code JAVA_OPTS} and {@code TICKPOOL_JIT} are read, and what the children inherit
 */
public record Launch(long heapBytes, int heapPercent, Outlook outlook, Map<String, String> environment) {
    /** In the order in which a JVM applies them. */
    private static final List<String> USERS_FLAGS = List.of("JAVA_TOOL_OPTIONS", "JDK_JAVA_OPTIONS", "JAVA_OPTS");

    private static final Pattern QUOTED = Pattern.compile("([\"'])(.*?)\\1");
    private static final Pattern WORD = Pattern.compile("(?:" + QUOTED + "|\\S)++");

    /** Those that would open the parent's ports a second time, or undo the limit on the heap. */
    private static final Pattern PARENTS_FLAG =
            Pattern.compile("-(agentlib:jdwp|Xrunjdwp|javaagent|Dcom\\.sun\\.management|Xms|XX:\\+\\w*ExplicitGC|"
                    + "Dspring\\.|Dtickpool\\.).*");

    /** With as much heap as this JVM may have. */
    public static Launch likeThisJvm(Outlook outlook) {
        return new Launch(Runtime.getRuntime().maxMemory(), 80, outlook, System.getenv());
    }

    public Launch withHeap(long bytes, int percent) {
        return new Launch(bytes, percent, outlook, environment);
    }

    public Launch withEnvironment(Map<String, String> variables) {
        return new Launch(heapBytes, heapPercent, outlook, variables);
    }

    /** Which {@link OwnJava#cache} a runner uses. That for one run lacks the compiler, and so loads sooner. */
    public static String cacheFor(Outlook outlook) {
        return outlook == Outlook.ONE_RUN ? "one-run" : "many-runs";
    }

    Process start(boolean parentHasBeans) throws IOException {
        Path jdk = Path.of(System.getProperty("java.home"));
        var command = new ArrayList<>(List.of(jdk.resolve("bin/java").toString()));
        command.addAll(List.of("--enable-native-access=ALL-UNNAMED", "--sun-misc-unsafe-memory-access=allow"));
        command.addAll("off".equals(environment.get("TICKPOOL_JIT")) ? List.of() : JitFlags.of(jdk));
        command.addAll(OwnJava.flagsFor(cacheFor(outlook)));
        command.addAll(
                switch (outlook) {
                    case ONE_RUN -> forOneRun();
                    case ONE_JOB -> List.of();
                    // A cache's record of what to compile suits a process that ends soon.
                    case MANY_RUNS -> List.of("-XX:+UnlockDiagnosticVMOptions", "-XX:-AOTReplayTraining");
                });
        command.addAll(usersFlags());
        command.addAll(List.of("-Xmx" + (heapBytes >> 20) + "m", "-XX:+ExitOnOutOfMemoryError"));
        command.addAll(List.of(
                RunnerMain.class.getName(),
                outlook.name(),
                Integer.toString(heapPercent),
                Boolean.toString(parentHasBeans)));

        var child = new ProcessBuilder(command);
        if (OwnJava.isInUse()) {
            // An AOT cache follows a class path that has moved, but a module path only if that is relative.
            child.directory(jdk.resolveSibling("").toFile());
        }
        child.environment().clear();
        child.environment().putAll(environment);
        child.environment().keySet().removeIf(name -> USERS_FLAGS.contains(name) || isSetting(name));
        // A command line on Windows is too short for some class paths.
        child.environment().put("CLASSPATH", classPath());
        if (environment.containsKey("TICKPOOL_DEBUG")) {
            child.redirectError(ProcessBuilder.Redirect.INHERIT);
        }
        return child.start();
    }

    /** A run is usually over in a second, so its JVM is set to start quickly. Graal still compiles its scripts. */
    private List<String> forOneRun() {
        return List.of(
                // HotSpot's optimiser would take a core all through the run, and its profiling would slow the other.
                "-XX:TieredStopAtLevel=1",
                "-XX:CompileThresholdScaling=0.5",
                // This chooses the serial collector, unless the user has named another.
                "-XX:+NeverActAsServerClassMachine",
                // With these, a short run needs no collection.
                "-XX:ReservedCodeCacheSize=240m",
                "-Xms" + Math.min(heapBytes >> 20, 640) + "m",
                // A cache that is mapped where it was made needs no patching.
                "-XX:+UnlockDiagnosticVMOptions",
                "-XX:ArchiveRelocationMode=0");
    }

    /** They hold the token and the database's password, which a process that runs scripts has no use for. */
    private static boolean isSetting(String variable) {
        return variable.startsWith("TICKPOOL_") || variable.startsWith("SPRING_");
    }

    private List<String> usersFlags() {
        return USERS_FLAGS.stream()
                .flatMap(variable ->
                        WORD.matcher(environment.getOrDefault(variable, "")).results())
                .map(word -> QUOTED.matcher(word.group()).replaceAll("$2"))
                .filter(flag -> !PARENTS_FLAG.matcher(flag).matches())
                .toList();
    }

    /** A build tool may keep a test's class path in a loader of its own. */
    private static String classPath() {
        if (OwnJava.isInUse()) {
            return Installation.jar().getPath();
        }
        return Launch.class.getClassLoader() instanceof URLClassLoader loader
                ? Stream.of(loader.getURLs())
                        .map(url -> FileUtils.toFile(url).getPath())
                        .collect(joining(File.pathSeparator))
                : System.getProperty("java.class.path");
    }
}
