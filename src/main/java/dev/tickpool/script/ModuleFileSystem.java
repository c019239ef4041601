package dev.tickpool.script;

import dev.tickpool.script.graal.ModuleSource;
import java.io.IOException;
import java.net.URI;
import java.nio.ByteBuffer;
import java.nio.channels.NonWritableChannelException;
import java.nio.channels.SeekableByteChannel;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.nio.file.AccessDeniedException;
import java.nio.file.AccessMode;
import java.nio.file.DirectoryStream;
import java.nio.file.LinkOption;
import java.nio.file.NoSuchFileException;
import java.nio.file.OpenOption;
import java.nio.file.Path;
import java.nio.file.attribute.FileAttribute;
import java.util.Map;
import java.util.Set;
import org.graalvm.polyglot.io.FileSystem;

/** Shows GraalJS a world's {@link Modules} as the only files that there are. */
final class ModuleFileSystem implements FileSystem {
    private final Modules modules;
    private String importer = "";

    ModuleFileSystem(Modules modules) {
        this.modules = modules;
    }

    @Override
    public Path parsePath(URI uri) {
        throw new UnsupportedOperationException("scripts import files and packages, not URLs");
    }

    /** GraalJS parses the importer's path just before what that imports, and has no other way to say whose it is. */
    @Override
    public Path parsePath(String path) {
        Path parsed = modules.resolve(importer, path);
        importer = path;
        return parsed;
    }

    @Override
    public Path toAbsolutePath(Path path) {
        return Modules.absolute(path);
    }

    @Override
    public Path toRealPath(Path path, LinkOption... options) {
        return modules.realPath(importer, toAbsolutePath(path));
    }

    /** Every path exists until it is read, so that GraalJS makes it a real one first, which it can name in an error. */
    @Override
    public void checkAccess(Path path, Set<? extends AccessMode> modes, LinkOption... options) {}

    @Override
    public Map<String, Object> readAttributes(Path path, String attributes, LinkOption... options) throws IOException {
        return Map.of("isRegularFile", true, "isDirectory", false, "size", (long) bytes(path).length);
    }

    @Override
    public SeekableByteChannel newByteChannel(
            Path path, Set<? extends OpenOption> options, FileAttribute<?>... attributes) throws IOException {
        return new Reading(ByteBuffer.wrap(bytes(path)));
    }

    @Override
    public String getMimeType(Path path) {
        return ModuleSource.MIME_TYPE;
    }

    @Override
    public Charset getEncoding(Path path) {
        return StandardCharsets.UTF_8;
    }

    @Override
    public void createDirectory(Path directory, FileAttribute<?>... attributes) throws IOException {
        throw new AccessDeniedException(directory.toString());
    }

    @Override
    public void delete(Path path) throws IOException {
        throw new AccessDeniedException(path.toString());
    }

    @Override
    public DirectoryStream<Path> newDirectoryStream(Path directory, DirectoryStream.Filter<? super Path> filter)
            throws IOException {
        throw new AccessDeniedException(directory.toString());
    }

    private byte[] bytes(Path path) throws NoSuchFileException {
        String text = modules.text(toAbsolutePath(path));
        if (text == null) {
            throw new NoSuchFileException(path.toString());
        }
        return text.getBytes(StandardCharsets.UTF_8);
    }

    private record Reading(ByteBuffer bytes) implements SeekableByteChannel {
        @Override
        public int read(ByteBuffer into) {
            int count = Math.min(into.remaining(), bytes.remaining());
            into.put(bytes.slice(bytes.position(), count));
            bytes.position(bytes.position() + count);
            return count == 0 && !bytes.hasRemaining() ? -1 : count;
        }

        @Override
        public long position() {
            return bytes.position();
        }

        @Override
        public SeekableByteChannel position(long position) {
            bytes.position((int) position);
            return this;
        }

        @Override
        public long size() {
            return bytes.limit();
        }

        @Override
        public int write(ByteBuffer from) {
            throw new NonWritableChannelException();
        }

        @Override
        public SeekableByteChannel truncate(long size) {
            throw new NonWritableChannelException();
        }

        @Override
        public boolean isOpen() {
            return true;
        }

        @Override
        public void close() {}
    }
}
