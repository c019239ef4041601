package dev.tickpool.cli;

import dev.tickpool.text.InputError;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** A mixin for the commands that start Spring: the data folder, and any setting as {@code --some.name=value}. */
final class ServiceOptions {
    @Option(
            names = "--data",
            paramLabel = "DIR",
            description = "The folder of the embedded database (default: tickpool-data).")
    private @Nullable Path data;

    /**
     * As Spring's arguments, in a list that the caller may add to.
     *
     * @param others the command's unmatched arguments, which picocli does not hand to a mixin
     */
    List<String> settings(List<String> others) {
        for (String other : others) {
            if (!other.matches("(?s)--[\\w-]+(\\.[\\w-]+)+=.*")) {
                throw new InputError("unknown argument '" + other + "'; a setting is written as --some.name=value");
            }
        }
        var settings = new ArrayList<>(others);
        if (data != null) {
            settings.add("--tickpool.data=" + data);
        }
        return settings;
    }
}
