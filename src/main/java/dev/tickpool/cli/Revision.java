package dev.tickpool.cli;

import dev.tickpool.play.Rerun;
import dev.tickpool.scenario.Draft;
import dev.tickpool.scenario.FileSource;
import dev.tickpool.scenario.module.FilePaths;
import dev.tickpool.text.DocumentLimits;
import dev.tickpool.text.InputError;
import dev.tickpool.text.Place;
import dev.tickpool.tool.kit.ScenarioInput;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.apache.commons.io.FilenameUtils;
import org.jspecify.annotations.Nullable;

/** A scenario's files as a commit has them. Each is asked for by itself, since a game's repository may be huge. */
record Revision(Git git, String commit) implements FileSource {
    /** The working tree and the index are not touched. */
    static ScenarioInput load(String revision, Path typed, Terminal terminal) {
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
        String name = revision + ":" + typed;
        Draft draft = Draft.load(name, bytes, new Revision(git, commit), typed, DocumentLimits.DEFAULT);
        return new ScenarioInput(draft, Rerun.ofRevision(terminal.caller().launcher(), name));
    }

    /** A submodule is read at the commit that this one names. What git does not follow is taken as it is now. */
    @Override
    public byte @Nullable [] bytes(String path) {
        byte[] committed = git.file(commit, path);
        if (committed != null) {
            return committed;
        }
        try {
            Path file = git.folder().resolve(path);
            // A link may lead into a submodule, as a workspace's entry in node_modules does.
            String real = Files.exists(file)
                    ? FilenameUtils.separatorsToUnix(git.folder()
                            .toRealPath()
                            .relativize(file.toRealPath())
                            .toString())
                    : path;
            for (String way : new LinkedHashSet<>(List.of(path, real))) {
                Git.Submodule submodule = git.submoduleOn(commit, way);
                if (submodule != null) {
                    return of(submodule).bytes(way.substring(submodule.path().length() + 1));
                }
            }
            byte[] linked = real.equals(path) ? null : git.file(commit, real);
            boolean isAsNow = linked == null
                    && Files.isRegularFile(file)
                    && (real.contains("node_modules/") || !git.follows(real));
            return isAsNow ? Files.readAllBytes(file) : linked;
        } catch (IOException failure) {
            throw new UncheckedIOException(failure);
        }
    }

    /** A link that git follows leads where it did then. */
    @Override
    public @Nullable String link(String path) {
        String mode = git.mode(commit, path);
        if (Git.LINK.equals(mode)) {
            String target = git.linkTarget(commit, path);
            return target.startsWith("/")
                    ? FileSource.linkOnDisk(git.folder(), path)
                    : "./" + FilePaths.beside(path, target);
        }
        boolean linkedSince = mode != null && Files.isSymbolicLink(git.folder().resolve(path));
        return linkedSince ? null : FileSource.linkOnDisk(git.folder(), path);
    }

    /** The submodule may have been moved since, so failing its own folder, the others are asked for the commit. */
    private Revision of(Git.Submodule submodule) {
        String reason = "the revision has this submodule at " + submodule.commit()
                + ", which is not here; get it with git submodule update --init, and git fetch in that folder";
        return Stream.<Supplier<Stream<String>>>of(() -> Stream.of(submodule.path()), git::submoduleFolders)
                .flatMap(Supplier::get)
                .map(git.folder()::resolve)
                .filter(folder -> Files.exists(folder.resolve(".git")))
                .map(folder -> new Git(folder, git.environment()))
                .filter(inner -> inner.commit(submodule.commit()) != null)
                .map(inner -> new Revision(inner, submodule.commit()))
                .findFirst()
                .orElseThrow(() -> new InputError(reason, "", Place.in(submodule.path())));
    }
}
