package dev.tickpool.pack;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;

import dev.tickpool.client.OwnJava;
import java.io.ByteArrayInputStream;
import java.io.File;
import java.io.IOException;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.ArrayList;
import java.util.List;
import java.util.jar.Attributes;
import java.util.jar.JarFile;
import java.util.jar.JarOutputStream;
import java.util.jar.Manifest;
import java.util.spi.ToolProvider;
import java.util.stream.Stream;
import org.apache.commons.io.FileUtils;

/** Fills the folder that becomes the download with its own Java. */
public final class Packager {
    private static final String MODULES = String.join(
            ",",
            "java.compiler",
            "java.desktop",
            "java.instrument",
            "java.naming",
            "java.net.http",
            "java.scripting",
            "java.security.jgss",
            "java.sql.rowset",
            "jdk.charsets",
            "jdk.internal.vm.ci",
            "jdk.management",
            "jdk.net",
            "jdk.unsupported",
            "jdk.zipfs");

    /** The JDK's tools, and the native half of {@code java.desktop}, of which Spring needs only {@code java.beans}. */
    private static final String UNUSED_FILES = String.join(
            ",",
            "regex:/[^/]+/bin/(jfr|jrunscript|keytool|rmiregistry|kinit|klist|ktab)(\\.exe)?",
            "regex:/java.base/lib/(jexec|classlist)",
            "regex:/java.desktop/(lib|bin)/.*");

    /** What every JVM of this runtime starts with. The user's own flags come later, and so win. */
    private static final String DEFAULT_FLAGS = String.join(
            " ",
            "--enable-native-access=ALL-UNNAMED",
            "--sun-misc-unsafe-memory-access=allow",
            // A server and its two runners, with 300 MB each outside their heaps, then fit in 2 GB.
            "-XX:MaxRAMPercentage=18",
            // The caches need it, and with a percentage given the JVM would drop it on a very large machine.
            "-XX:+UseCompressedOops",
            "-XX:-UsePerfData",
            "-XX:+DisplayVMOutputToStderr",
            // A JVM that cannot use its cache works without, and would say so in the middle of a command's output.
            "-Xlog:aot*=off,cds*=off");

    private final Path folder;
    private final Path runtime;

    private Packager(Path folder) {
        this.folder = folder;
        runtime = folder.resolve("runtime");
    }

    /** Takes Maven's build folder, in which {@code fetched/} has the target's own jars, and the folder of examples. */
    public static void main(String[] args) throws IOException, InterruptedException {
        Path built = Path.of(args[0]);
        var packager = new Packager(built.resolve("linked"));
        FileUtils.deleteDirectory(packager.folder.toFile());
        packager.linkJava();
        packager.copyJars(built, built.resolve("fetched").resolve(Target.here().graalVersion()));
        packager.unpackNativeLibraries();
        packager.dropServiceFilesOfModules();
        packager.nameLibrariesInManifests();
        packager.roundTimesOfJars();
        packager.train(Path.of(args[1]));
    }

    private void linkJava() {
        int status = ToolProvider.findFirst("jlink")
                .orElseThrow(() -> new IllegalStateException("this Java has no jlink; build with a whole JDK"))
                .run(
                        System.out,
                        System.err,
                        "--add-modules=" + MODULES,
                        "--exclude-files=" + UNUSED_FILES,
                        "--add-options=" + DEFAULT_FLAGS,
                        "--no-header-files",
                        "--no-man-pages",
                        "--output=" + runtime);
        if (status != 0) {
            throw new IllegalStateException("jlink ended with status " + status);
        }
    }

    /** The fetched jars are a newer Graal's, which replace their namesakes, and this system's TypeScript compiler. */
    private void copyJars(Path built, Path fetched) throws IOException {
        Files.copy(built.resolve("tickpool.jar"), folder.resolve("tickpool.jar"));
        for (String part : List.of("lib", "jit")) {
            for (Path jar : jarsIn(built.resolve(part))) {
                Path newer = fetched.resolve(jar.getFileName().toString().replaceFirst("-[\\d.]+\\.jar$", ".jar"));
                Path source = Files.exists(newer) ? newer : jar;
                Path copy = folder.resolve(built.relativize(jar)).resolveSibling(source.getFileName());
                FileUtils.copyFile(source.toFile(), copy.toFile());
            }
        }
        Path typeScript = fetched.resolve("swc4j-" + Target.here().platform() + ".jar");
        FileUtils.copyFileToDirectory(
                typeScript.toFile(), folder.resolve("lib/core").toFile());
    }

    private void unpackNativeLibraries() throws IOException {
        var libraries = new NativeLibraries(Target.here(), runtime);
        for (Path jar : jarsIn(folder.resolve("lib"))) {
            libraries.unpack(jar);
        }
    }

    /**
     * A cache remembers where a module's resources were when it was made, and the search for services would open them
     * there. A module names its services in its descriptor too.
     */
    private void dropServiceFilesOfModules() throws IOException {
        for (Path module : jarsIn(folder.resolve("jit"))) {
            try (FileSystem jar = FileSystems.newFileSystem(module)) {
                Path services = jar.getPath("META-INF/services");
                if (Files.exists(services)) {
                    try (Stream<Path> files = Files.list(services)) {
                        for (Path file : files.toList()) {
                            Files.delete(file);
                        }
                    }
                }
            }
        }
    }

    /** Each jar on a class path slows the start, so the service's are named by a jar that only the service gets. */
    private void nameLibrariesInManifests() throws IOException {
        try (FileSystem jar = FileSystems.newFileSystem(folder.resolve("tickpool.jar"))) {
            Path file = jar.getPath(JarFile.MANIFEST_NAME);
            Manifest manifest = withClassPath(new Manifest(new ByteArrayInputStream(Files.readAllBytes(file))), "core");
            try (var out = Files.newOutputStream(file)) {
                manifest.write(out);
            }
        }
        try (var out = Files.newOutputStream(folder.resolve(OwnJava.SERVICE_JAR))) {
            new JarOutputStream(out, withClassPath(new Manifest(), "service")).close();
        }
    }

    private Manifest withClassPath(Manifest manifest, String part) throws IOException {
        String classPath = jarsIn(folder.resolve("lib").resolve(part)).stream()
                .map(jar -> "lib/" + part + "/" + jar.getFileName())
                .collect(joining(" "));
        manifest.getMainAttributes().put(Attributes.Name.MANIFEST_VERSION, "1.0");
        manifest.getMainAttributes().put(Attributes.Name.CLASS_PATH, classPath);
        return manifest;
    }

    /** A cache checks each jar's time to the second, and a zip keeps only even ones. */
    private void roundTimesOfJars() throws IOException {
        var time = FileTime.from(Instant.now().truncatedTo(ChronoUnit.MINUTES));
        for (Path jar : jarsIn(folder)) {
            Files.setLastModifiedTime(jar, time);
        }
    }

    private void train(Path examples) throws IOException, InterruptedException {
        Path caches = Files.createDirectory(runtime.resolve("cache"));
        for (String kind : List.of("command", "service")) {
            var command = new ArrayList<>(List.of(runtime.resolve("bin/java").toString()));
            command.add("-XX:AOTCacheOutput=" + caches.resolve(kind + ".aot"));
            command.addAll(List.of(Training.ONLY_CLASSES.split(" ")));
            if (kind.equals("command")) {
                // It starts its runner the sooner for loading classes only as it needs them.
                command.add("-XX:-AOTClassLinking");
            }
            String service = kind.equals("service") ? File.pathSeparator + folder.resolve(OwnJava.SERVICE_JAR) : "";
            command.addAll(List.of("-cp", folder.resolve("tickpool.jar") + service));
            command.addAll(List.of(Training.class.getName(), kind, examples.toString()));
            Process training =
                    new ProcessBuilder(command).redirectErrorStream(true).start();
            String printed = new String(training.getInputStream().readAllBytes(), UTF_8);
            if (training.waitFor() != 0) {
                throw new IllegalStateException("the training of " + kind + " failed:\n" + printed);
            }
        }
    }

    private static List<Path> jarsIn(Path root) throws IOException {
        try (Stream<Path> files = Files.walk(root)) {
            return files.filter(file -> file.toString().endsWith(".jar"))
                    .sorted()
                    .toList();
        }
    }
}
