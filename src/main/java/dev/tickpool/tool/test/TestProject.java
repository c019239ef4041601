package dev.tickpool.tool.test;

import java.util.List;
import org.jspecify.annotations.Nullable;

/** Where test files and their scenarios are: in folders, or in the body of a job. */
public interface TestProject {
    /** The test files, by the paths that a report shows. */
    List<String> files();

    /**
     * Throws an {@link InputError} if the scenario cannot be read.
     *
     * @param scenario a path from the file's folder; null for the one that its tests get by default
     */
    Stage stage(String file, @Nullable String scenario);

    /** The words of the command that runs that file's tests again. */
    List<String> command(String file);

    static boolean isTestFile(String path) {
        return path.matches("(?s).*\\.test\\.m?[jt]s");
    }
}
