package dev.tickpool.runner;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.tickpool.client.Installation;
import dev.tickpool.client.OwnJava;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import org.apache.commons.io.FileUtils;

/** The flags that give a JVM Graal's compiler, so that it compiles scripts. */
final class JitFlags {
    private JitFlags() {}

    /** GraalVM brings its own compiler, and a JDK without JVMCI cannot load ours. */
    static List<String> of(Path jdk) throws IOException {
        Path folder = jitFolder();
        Path release = jdk.resolve("release");
        String about = Files.exists(release) ? Files.readString(release) : "";
        if (about.contains("GRAALVM_VERSION")
                || !about.contains("jdk.internal.vm.ci")
                || !Files.exists(folder.resolve("compiler.jar"))) {
            return List.of();
        }
        // Tickpool's own Java starts its runners in the folder above.
        Path named = OwnJava.isInUse() ? folder.getFileName() : folder;
        Path compiler = named.resolve("compiler.jar");
        Path modules = named.resolve("modules");
        // A stock JDK has an empty module of the compiler's name, which ours must replace.
        Stream<String> modulePath = about.contains("jdk.graal.compiler")
                ? Stream.of("--upgrade-module-path=" + compiler, "--module-path=" + modules)
                : Stream.of(
                        "--module-path=" + compiler + File.pathSeparator + modules, "--add-modules=jdk.graal.compiler");
        try (var options = Objects.requireNonNull(JitFlags.class.getResourceAsStream("jit.options"))) {
            return Stream.concat(
                            new String(options.readAllBytes(), UTF_8).lines().filter(line -> line.startsWith("-")),
                            modulePath)
                    .toList();
        }
    }

    /** Where this JVM was given the compiler, as in a project's tests, or else beside Tickpool's jar. */
    private static Path jitFolder() {
        if (OwnJava.isInUse()) {
            // A class from an AOT cache does not know where its jar is now.
            return Installation.jar().toPath().resolveSibling("jit");
        }
        String given = System.getProperty("jdk.module.upgrade.path", "");
        return given.endsWith("compiler.jar") && !given.contains(File.pathSeparator)
                ? Path.of(given).toAbsolutePath().resolveSibling("")
                : FileUtils.toFile(JitFlags.class
                                .getProtectionDomain()
                                .getCodeSource()
                                .getLocation())
                        .toPath()
                        .resolveSibling("jit");
    }
}
