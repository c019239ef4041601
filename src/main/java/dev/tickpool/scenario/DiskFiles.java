package dev.tickpool.scenario;

import dev.tickpool.scenario.module.FilePaths;
import dev.tickpool.text.DocumentLimits;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.text.Normalizer;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The files beside a scenario on the disk.
 *
 * @param typed the scenario's path as the user gave it, by which errors name the files
 */
record DiskFiles(Path scenario, Path typed, DocumentLimits limits) implements FileSource {
    @Override
    public byte @Nullable [] bytes(String path) {
        Path file = find(path);
        if (file == null) {
            return null;
        }
        String name = typed.resolveSibling(path).toString();
        return FilePaths.isTiled(path)
                ? Folder.bytes(file, name, "bodyBytes", limits.bodyBytes())
                : Folder.bytes(file, name, "scriptBytes", limits.scriptBytes());
    }

    @Override
    public @Nullable String link(String path) {
        try {
            return FileSource.linkOnDisk(anchor().resolveSibling("."), path);
        } catch (IOException e) {
            return null;
        }
    }

    /** macOS stores Korean and accented names decomposed, and they stay so when copied to other systems. */
    private @Nullable Path find(String path) {
        try {
            Path anchor = anchor();
            String composed = Normalizer.normalize(path, Normalizer.Form.NFC);
            for (String spelling : List.of(path, composed, Normalizer.normalize(path, Normalizer.Form.NFD))) {
                if (Files.isRegularFile(anchor.resolveSibling(spelling))) {
                    return anchor.resolveSibling(spelling);
                }
            }
            return null;
        } catch (InvalidPathException | IOException e) {
            return null;
        }
    }

    private Path anchor() throws IOException {
        return Files.isSymbolicLink(scenario) ? scenario.toRealPath() : scenario;
    }
}
