package dev.tickpool.scenario;

import dev.tickpool.text.DocumentLimits;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.apache.commons.io.FilenameUtils;
import org.jspecify.annotations.Nullable;

/** Where the files beside a scenario are kept: on the disk, or in a revision of a repository. */
public interface FileSource {
    /** Takes a path from the scenario's folder, with {@code /}. Null if there is no such file. */
    byte @Nullable [] bytes(String path);

    /** Where a linked file or folder leads, as such a path. Null if it is no link. */
    @Nullable
    String link(String path);

    /** The files on the disk beside one that need not be there itself. Errors name them as from {@code typed}. */
    static FileSource beside(Path file, Path typed, DocumentLimits limits) {
        return new DiskFiles(file, typed, limits);
    }

    /** As {@link #link}. A path that leaves the folder and comes back to it counts too, as does a junction on Windows. */
    static @Nullable String linkOnDisk(Path folder, String path) {
        try {
            if (!Files.exists(folder.resolve(path))) {
                return null;
            }
            Path start = folder.toRealPath();
            String real = FilenameUtils.separatorsToUnix(
                    start.relativize(start.resolve(path).toRealPath()).toString());
            return real.equals(path) ? null : real.isEmpty() ? "." : real;
        } catch (IOException | IllegalArgumentException outOfReach) {
            return null;
        }
    }
}
