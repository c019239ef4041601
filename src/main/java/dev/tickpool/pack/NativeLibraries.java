package dev.tickpool.pack;

import java.io.IOException;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.sqlite.util.OSInfo;

/** Takes every native library out of the jars, and puts the target's own among the JDK's. */
final class NativeLibraries {
    private static final Pattern NATIVE = Pattern.compile(".*\\.(so|dylib|jnilib|dll)");

    private final Pattern wanted;
    private final Path jdkLibraries;

    NativeLibraries(Target target, Path runtime) {
        String system = switch (target.system()) {
            case "macos" -> "darwin";
            case "windows" -> "win(dows)?";
            default -> target.system();
        };
        String processor = target.processor().equals("arm64") ? "aarch_?64" : "(amd64|x86_64)";
        // swc4j's, SQLite's, Zstandard's, Truffle's and Netty's. Netty's others are for HTTP/3 and for clients.
        wanted = Pattern.compile(String.join(
                "|",
                "/libswc4j-" + target.platform() + "\\..*",
                "/org/sqlite/native/" + OSInfo.getNativeLibFolderPathForCurrentOS() + "/.*",
                "/" + system + "/" + processor + "/libzstd.*",
                ".*/libtruffleattach/" + system + "/" + processor + "/.*",
                target.system().equals("linux") ? ".*_epoll_" + processor + "\\.so" : ""));
        jdkLibraries = runtime.resolve(target.isWindows() ? "bin" : "lib");
    }

    /** A jar that had no classes beside its libraries is deleted. */
    void unpack(Path jar) throws IOException {
        boolean emptied;
        try (FileSystem zip = FileSystems.newFileSystem(jar);
                Stream<Path> walk = Files.walk(zip.getPath("/"))) {
            List<String> entries = walk.map(Path::toString).toList();
            List<String> libraries =
                    entries.stream().filter(NATIVE.asMatchPredicate()).toList();
            for (String entry : libraries) {
                Path library = zip.getPath(entry);
                String name = library.getFileName().toString();
                if (wanted.matcher(entry).matches()) {
                    Files.copy(library, jdkLibraries.resolve(name));
                }
                Files.delete(library);
            }
            emptied = !libraries.isEmpty()
                    && entries.stream().noneMatch(entry -> entry.endsWith(".class") && !entry.contains("module-info"));
        }
        if (emptied) {
            Files.delete(jar);
        }
    }
}
