package dev.tickpool.cli;

import dev.tickpool.scenario.Draft;
import dev.tickpool.scenario.FileSource;
import dev.tickpool.text.DocumentLimits;
import dev.tickpool.text.InputError;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;

/** A scenario's files as a commit has them. Each is asked for by itself, since a game's repository may be huge. */
record Revision(Git git, String commit) implements FileSource {
    /** The working tree and the index are not touched. */
    static Draft load(String revision, Path typed, Terminal terminal) {
        Git git = Git.beside(typed, terminal);
        String commit = git.commit(revision);
        if (commit == null) {
            throw new InputError(revision + " is no file, and "
                    + (git.commit("HEAD") == null
                            ? typed + " is not in a git repository with commits"
                            : "no git revision of the repository that " + typed + " is in"));
        }
        byte[] bytes =
                git.file(commit, String.valueOf(Git.followed(typed, terminal).getFileName()));
        if (bytes == null) {
            throw new InputError("the revision " + revision + " does not have " + typed);
        }
        return Draft.load(revision + ":" + typed, bytes, new Revision(git, commit), typed, DocumentLimits.DEFAULT);
    }

    /** What git does not follow, such as {@code node_modules}, is taken as it is now. */
    @Override
    public byte @Nullable [] bytes(String path) {
        byte[] committed = git.file(commit, path);
        Path file = git.folder().resolve(path);
        try {
            return (committed == null
                            && Files.isRegularFile(file)
                            && (path.contains("node_modules/") || !git.follows(path)))
                    ? Files.readAllBytes(file)
                    : committed;
        } catch (IOException failure) {
            throw new UncheckedIOException(failure);
        }
    }
}
