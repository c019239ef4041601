package dev.tickpool.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.nio.file.StandardCopyOption.ATOMIC_MOVE;
import static java.nio.file.StandardOpenOption.WRITE;

import dev.tickpool.text.InputError;
import java.io.BufferedOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.nio.channels.FileChannel;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFileAttributeView;
import java.util.List;

/**
 * A file that a command writes. It grows beside the old one as NAME.partial, and takes its place only once it is
 * complete. A device or a pipe has nothing to lose, and is written directly.
 */
final class OutputFile {
    private static final int MOST_LINKS = 40;

    /** Fills a stream, which it need not close. */
    interface Contents {
        void writeTo(OutputStream out) throws IOException;
    }

    private final Path typed;
    private final Path target;
    private final Path partial;

    private OutputFile(Path typed, Path target, Path partial) {
        this.typed = typed;
        this.target = target;
        this.partial = partial;
    }

    /** Refuses, before any work is done, a file that cannot be written or that the command has another use for. */
    static void check(String option, Path typed, List<Path> taken, Caller caller) {
        Path file = caller.folder().resolve(typed);
        String refusal = option + " " + typed + ": ";
        Path folder = file.getParent();
        if (folder == null || Files.isDirectory(file)) {
            throw new InputError(refusal + "this is a folder; name a file");
        }
        if (!Files.isDirectory(folder)) {
            throw new InputError(refusal + "there is no folder " + folder);
        }
        if ((Files.exists(file) && !Files.isWritable(file)) || !(isDevice(file) || Files.isWritable(folder))) {
            throw new InputError(refusal + "permission is denied");
        }
        if (taken.stream().anyMatch(other -> isSame(file, caller.folder().resolve(other)))) {
            throw new InputError(refusal + "this command already uses that file, and would overwrite it");
        }
    }

    /** Whether there is a plain file of that name, and it starts with this ASCII text. */
    static boolean startsWith(Path typed, String start, Caller caller) {
        Path file = caller.folder().resolve(typed);
        try (var in = isDevice(file) ? InputStream.nullInputStream() : Files.newInputStream(file)) {
            return start.equals(new String(in.readNBytes(start.length()), UTF_8));
        } catch (IOException _) {
            return false;
        }
    }

    /** After a failure or Ctrl-C the old file is as it was, with nothing left beside it. */
    static void write(Path typed, Caller caller, Contents contents) {
        var file = begin(typed, caller);
        try (var _ = caller.interrupts().add(file::discard)) {
            try (var out = new BufferedOutputStream(Files.newOutputStream(file.partial(), WRITE))) {
                contents.writeTo(out);
            }
            file.commit();
        } catch (IOException failure) {
            throw file.failure(failure);
        } finally {
            file.discard();
        }
    }

    /** Makes the partial file, under a name that neither an earlier command nor one beside this has taken. */
    static OutputFile begin(Path typed, Caller caller) {
        Path file = caller.folder().resolve(typed);
        if (isDevice(file)) {
            return new OutputFile(typed, file, file);
        }
        try {
            for (int links = 0; links < MOST_LINKS && Files.isSymbolicLink(file); links++) {
                file = file.resolveSibling(Files.readSymbolicLink(file));
            }
            return new OutputFile(typed, file, createBeside(file));
        } catch (IOException failure) {
            throw new OutputFile(typed, file, file).failure(failure);
        }
    }

    private static Path createBeside(Path file) throws IOException {
        for (int number = 1; ; number++) {
            try {
                Path partial = Files.createFile(
                        file.resolveSibling(file.getFileName() + ".partial" + (number == 1 ? "" : number)));
                var access = Files.getFileAttributeView(partial, PosixFileAttributeView.class);
                if (access != null && Files.exists(file)) {
                    access.setPermissions(Files.getPosixFilePermissions(file));
                }
                return partial;
            } catch (FileAlreadyExistsException _) {
                // It may hold all that is left of an interrupted sweep.
            }
        }
    }

    /** Where to write. */
    Path partial() {
        return partial;
    }

    /** {@link #partial} as the caller would type it. */
    Path partialAsTyped() {
        boolean beside = target.endsWith(typed);
        return beside ? typed.resolveSibling(partial.getFileName()) : partial;
    }

    boolean isDevice() {
        return partial.equals(target);
    }

    /** The bytes reach the disk before the name does, so that a power cut leaves the old file or the new one. */
    void commit() throws IOException {
        if (!isDevice()) {
            try (var written = FileChannel.open(partial, WRITE)) {
                written.force(true);
            }
            Files.move(partial, target, ATOMIC_MOVE);
        }
    }

    void discard() {
        try {
            if (!isDevice()) {
                Files.deleteIfExists(partial);
            }
        } catch (IOException _) {
            // Whatever ended the writing is the failure to report.
        }
    }

    UncheckedIOException failure(IOException cause) {
        String reason = cause instanceof FileSystemException about ? about.getReason() : cause.getMessage();
        return new UncheckedIOException(
                new IOException(typed + " could not be written" + (reason == null ? "" : ": " + reason), cause));
    }

    /** {@code /dev/stdout} may be a link to a plain file, which the shell holds open. */
    private static boolean isDevice(Path file) {
        return file.startsWith("/dev/stdout")
                || file.startsWith("/dev/stderr")
                || file.startsWith("/dev/fd")
                || (Files.exists(file) && !Files.isRegularFile(file));
    }

    private static boolean isSame(Path a, Path b) {
        try {
            return (Files.exists(a) && Files.exists(b))
                    ? Files.isSameFile(a, b)
                    : a.normalize().equals(b.normalize());
        } catch (IOException failure) {
            throw new UncheckedIOException(failure);
        }
    }
}
