package dev.tickpool.cli;

import dev.tickpool.report.JUnitXml;
import java.nio.file.Path;
import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Spec;

/** A mixin for the commands that can write their results for a CI server. */
final class JUnitOption implements Failures.Listener {
    @Option(names = "--junit", paramLabel = "FILE", description = "Also writes the results as JUnit XML.")
    private @Nullable Path file;

    @Spec(Spec.Target.MIXEE)
    private CommandSpec command;

    boolean wanted() {
        return file != null;
    }

    /** Refuses a file that cannot be written, or that is one of these. */
    void check(List<Path> taken) {
        if (file != null) {
            OutputFile.check("--junit", file, taken, Commands.callerOf(command));
        }
    }

    void write(JUnitXml xml) {
        if (file != null) {
            OutputFile.write(file, Commands.callerOf(command), xml::writeTo);
        }
    }

    /** A CI server would otherwise read the last command's results as this one's. */
    @Override
    public void failed(String message) {
        if (file != null && OutputFile.startsWith(file, JUnitXml.START, Commands.callerOf(command))) {
            var xml = new JUnitXml(command.name());
            xml.fail(command.name(), command.name(), true, message, message);
            write(xml);
        }
    }
}
