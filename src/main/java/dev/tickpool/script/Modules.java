package dev.tickpool.script;

import java.net.URI;
import java.nio.file.FileSystems;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** The modules that one world can import: the runtime's, and its own files. None of them is on a disk. */
final class Modules {
    /** Only for its paths, which are plain text: the same on every system, and in every locale. */
    private static final Path ROOT =
            FileSystems.getFileSystem(URI.create("jrt:/")).getPath("/modules");

    private static final Path LIBRARY = ROOT.resolve("tickpool");
    private static final Path RUNTIME = LIBRARY.resolve("runtime");
    /** Where any other bare name or absolute path leads; it is empty. */
    private static final Path PACKAGES = ROOT.resolve("packages");
    /** Deep, so that a scenario can use files above its own folder. */
    private static final Path SCENARIO = ROOT.resolve("world" + "/_".repeat(16));

    /** A world's file. A context loads a path once, so a file that is replaced gets a new real path. */
    private record File(String name, String text, Path realPath) {}

    private final Map<Path, File> files = new HashMap<>();
    private int revisions;

    /** Resolves what an import names, unless that is a relative path. */
    static Path parse(String specifier) {
        return switch (specifier) {
            case "tickpool" -> LIBRARY.resolve("tickpool.js");
            case "tickpool/patterns" -> LIBRARY.resolve("patterns.js");
            default -> ROOT.getFileSystem().getPath(specifier);
        };
    }

    /** Lets the text of one of the runtime's modules import its neighbours from a source that has no path. */
    static String anchored(String text) {
        return text.replace(" from \"./", " from \"" + RUNTIME + "/");
    }

    static Path absolute(Path path) {
        Path normal = path.normalize();
        return normal.startsWith(ROOT)
                ? path
                : PACKAGES.resolve(normal.toString().replaceFirst("^[/.]+", ""));
    }

    static boolean inLibrary(String path) {
        return parse(path).startsWith(LIBRARY);
    }

    static Path pathOf(String file) {
        return SCENARIO.resolve(file).normalize();
    }

    /** Whether the file is new or changed. */
    boolean put(String name, String text) {
        File known = files.get(pathOf(name));
        if (known != null && known.text.equals(text)) {
            return false;
        }
        put(pathOf(name), name, text);
        return true;
    }

    /** Adds a module that is written in place, beside the scenario; gives its path. */
    Path putInline(String label, String text) {
        Path path = SCENARIO.resolve(label.replaceAll("[/\\\\:]", "_") + "." + Integer.toHexString(label.hashCode()));
        put(path, label, text);
        return path;
    }

    /** Has the file loaded anew when it is next imported. */
    void renew(String name) {
        File known = files.get(pathOf(name));
        if (known != null) {
            put(pathOf(name), name, known.text);
        }
    }

    Path realPath(Path path) {
        File file = files.get(path.normalize());
        return file == null ? path.normalize() : file.realPath;
    }

    @Nullable
    String text(Path path) {
        Path normal = path.normalize();
        if (normal.startsWith(LIBRARY)) {
            return Resources.module(LIBRARY.relativize(normal).toString());
        }
        File file = files.get(normal);
        return file == null ? null : file.text;
    }

    /** What the user calls the module at this path; null if it is not one of theirs. */
    @Nullable
    String nameOf(@Nullable String path) {
        File file = path == null ? null : files.get(parse(path));
        return file == null ? null : file.name;
    }

    /** A path as the user would write it, whether or not there is such a file. */
    String spell(String path) {
        Path parsed = parse(path).normalize();
        String name = nameOf(parsed.toString());
        if (name != null) {
            return name;
        }
        if (!parsed.startsWith(ROOT)) {
            return path;
        }
        return (parsed.startsWith(PACKAGES) ? PACKAGES : SCENARIO)
                .relativize(parsed)
                .toString();
    }

    Set<String> texts() {
        return files.values().stream().map(File::text).collect(Collectors.toSet());
    }

    private void put(Path path, String name, String text) {
        // These paths cannot become URIs, as GraalJS needs, if they have two dots in a row.
        String fileName = path.getFileName().toString().replace("..", "_.");
        Path real = path.resolveSibling(files.containsKey(path) ? fileName + "~" + ++revisions : fileName);
        var file = new File(name, text, real);
        files.put(path, file);
        files.put(real, file);
    }
}
