package dev.tickpool.scenario;

import org.jspecify.annotations.Nullable;

/** Where the files beside a scenario are kept: on the disk, or in a revision of a repository. */
public interface FileSource {
    /** Takes a path from the scenario's folder, with {@code /}. Null if there is no such file. */
    byte @Nullable [] bytes(String path);
}
