package dev.tickpool.cli;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;

import dev.tickpool.text.InputError;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.lang.ProcessBuilder.Redirect;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Asks the caller's own git about the repository that a folder is in. */
record Git(Path folder, Map<String, String> environment) {
    static final String LINK = "120000";

    private static final Pattern BLOB = Pattern.compile("[0-9a-f]+ blob ([0-9]+)\n");

    private static final Pattern SUBMODULE = Pattern.compile("160000 commit ([0-9a-f]+)");

    @SuppressWarnings("ArrayRecordComponent") // It is never compared.
    private record Answer(int status, byte[] out) {}

    /** @param path from the folder */
    record Submodule(String path, String commit) {}

    static Git beside(Path typed, Terminal terminal) {
        return new Git(
                followed(typed, terminal).resolveSibling("."), terminal.caller().environment());
    }

    /** A scenario that is a link has its scripts beside the file that it points to. */
    static Path followed(Path typed, Terminal terminal) {
        Path file = terminal.file(typed);
        try {
            return Files.isSymbolicLink(file) ? file.toRealPath() : file;
        } catch (IOException broken) {
            throw new UncheckedIOException(broken);
        }
    }

    /** The full name of the commit, or null if there is none such, or no repository. */
    @Nullable
    String commit(String revision) {
        return line("rev-parse", "--verify", "--quiet", "--end-of-options", revision + "^{commit}");
    }

    /** The commit that made a file of the folder what it is now, or null if it has changed since. */
    @Nullable
    String commitOf(String name) {
        return line("status", "--porcelain", "--", ":(literal)" + name) == null
                ? line("log", "-1", "--format=%h", "--", ":(literal)" + name)
                : null;
    }

    /** What the commit has at a path from the folder, through any links; null if that is no file. */
    byte @Nullable [] file(String commit, String path) {
        byte[] out = ask(commit + ":./" + path + "\n", "cat-file", "--batch", "--follow-symlinks")
                .out();
        var header = BLOB.matcher(new String(out, ISO_8859_1));
        return header.lookingAt()
                ? Arrays.copyOfRange(out, header.end(), header.end() + Integer.parseInt(header.group(1)))
                : null;
    }

    /** The mode of what the commit has at a path, such as {@link #LINK}; null for nothing. */
    @Nullable
    String mode(String commit, String path) {
        String entry = line("--literal-pathspecs", "ls-tree", commit, "--", path);
        return entry == null ? null : entry.substring(0, entry.indexOf(' '));
    }

    String linkTarget(String commit, String path) {
        return String.valueOf(line("cat-file", "blob", commit + ":./" + path));
    }

    /** The submodule that the commit has on the way to that path, if any. */
    @Nullable
    Submodule submoduleOn(String commit, String path) {
        for (int slash = path.indexOf('/'); slash > 0; slash = path.indexOf('/', slash + 1)) {
            String way = path.substring(0, slash);
            String entry = way.endsWith("..") ? null : line("--literal-pathspecs", "ls-tree", commit, "--", way);
            var link = SUBMODULE.matcher(entry == null ? "" : entry);
            if (link.lookingAt()) {
                return new Submodule(way, link.group(1));
            }
        }
        return null;
    }

    /** Those of all the repository's submodules as they are now, from the folder. */
    Stream<String> submoduleFolders() {
        // Each entry is a mode, an object, a stage, a tab and a path.
        return Stream.of(new String(ask("", "ls-files", "--stage", "-z", ":/").out(), UTF_8).split("\0"))
                .filter(entry -> entry.startsWith("160000 "))
                .map(entry -> entry.substring(entry.indexOf('\t') + 1));
    }

    /** False for a path that is ignored, or outside the repository. */
    boolean follows(String path) {
        return ask("", "check-ignore", "--quiet", "./" + path).status() == 1;
    }

    private @Nullable String line(String... arguments) {
        var answer = ask("", arguments);
        return answer.status() != 0 || answer.out().length == 0 ? null : new String(answer.out(), UTF_8).strip();
    }

    private Answer ask(String input, String... arguments) {
        var words = new ArrayList<>(List.of("git"));
        words.addAll(List.of(arguments));
        var command = new ProcessBuilder(words).directory(folder.toFile()).redirectError(Redirect.DISCARD);
        command.environment().clear();
        command.environment().putAll(environment);
        try {
            Process git = command.start();
            try (var in = git.getOutputStream()) {
                in.write(input.getBytes(UTF_8));
            }
            try (var out = git.getInputStream()) {
                byte[] bytes = out.readAllBytes();
                return new Answer(git.onExit().join().exitValue(), bytes);
            }
        } catch (IOException failure) {
            throw new InputError(
                    "git could not be run; reading a revision needs it on the PATH (" + failure.getMessage() + ")");
        }
    }
}
