package dev.tickpool.client;

import java.io.IOException;
import java.nio.file.DirectoryStream;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFileAttributes;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/**
 * The folder with a user's residents' sockets. Whoever can reach a socket can act as that user, and whoever can plant
 * one sees their environment, so a folder that anyone else can enter is never used.
 *
 * @param newFiles the permissions and group that this process gives a new file, which a resident must give too
 */
record PrivateFolder(Path path, String newFiles) {
    private static final String OWNER_ONLY = "rwx------";

    /** What a JVM or a runner reads as it starts, and so cannot take from a later client. */
    private static final List<String> STARTING_VARIABLES =
            List.of("JAVA_OPTS", "JAVA_TOOL_OPTIONS", "JDK_JAVA_OPTIONS", "TICKPOOL_JIT");

    /** Makes it if need be. */
    static PrivateFolder open(Map<String, String> environment) throws IOException {
        if (!FileSystems.getDefault().supportedFileAttributeViews().contains("posix")) {
            // On Windows, only the user may enter their profile.
            return new PrivateFolder(
                    Files.createDirectories(Path.of(System.getProperty("user.home"), ".tickpool")), "");
        }
        String temporary = environment.getOrDefault("TMPDIR", System.getProperty("java.io.tmpdir"));
        Path path = Path.of(
                        environment.getOrDefault("XDG_RUNTIME_DIR", temporary),
                        "tickpool-" + System.getProperty("user.name"))
                .toAbsolutePath();
        if (!Files.exists(path, LinkOption.NOFOLLOW_LINKS)) {
            Files.createDirectories(
                    path, PosixFilePermissions.asFileAttribute(PosixFilePermissions.fromString(OWNER_ONLY)));
        }
        PosixFileAttributes folder = Files.readAttributes(path, PosixFileAttributes.class, LinkOption.NOFOLLOW_LINKS);
        if (folder.isDirectory()
                && PosixFilePermissions.toString(folder.permissions()).equals(OWNER_ONLY)) {
            // Java tells neither a process's user id nor its umask, but a file that it makes shows both.
            Path probe = Files.createFile(path.resolve("probe-" + System.nanoTime()));
            PosixFileAttributes made = Files.readAttributes(probe, PosixFileAttributes.class);
            Files.delete(probe);
            if (made.owner().equals(folder.owner())) {
                return new PrivateFolder(path, PosixFilePermissions.toString(made.permissions()) + made.group());
            }
        }
        throw new IOException(path + " is not a folder that only you can enter, so no resident process is used");
    }

    /** Where the resident listens that would do just what this process would. */
    Address address(Map<String, String> environment) {
        var kind = new StringBuilder(Installation.stamp()).append('\n').append(newFiles);
        for (String property : List.of("java.home", "java.vm.version", "sun.jnu.encoding")) {
            kind.append('\n').append(System.getProperty(property));
        }
        for (String variable : STARTING_VARIABLES) {
            kind.append('\n').append(environment.getOrDefault(variable, ""));
        }
        Runtime runtime = Runtime.getRuntime();
        kind.append('\n').append(runtime.availableProcessors()).append(' ').append(runtime.maxMemory());
        // A socket's path has room for about a hundred bytes.
        long hash = 0;
        for (int at = 0; at < kind.length(); at++) {
            hash = hash * 0x100000001b3L + kind.charAt(at);
        }
        return new Address(path.resolve(Long.toHexString(hash)));
    }

    /** Those of residents that are gone are among them. */
    List<Address> addresses() throws IOException {
        var addresses = new ArrayList<Address>();
        try (DirectoryStream<Path> found = Files.newDirectoryStream(path, "*" + Address.PID_FILE)) {
            found.forEach(file -> addresses.add(Address.ofPidFile(file)));
        }
        return addresses;
    }
}
