package dev.tickpool.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.tickpool.text.InputError;
import dev.tickpool.text.Place;
import dev.tickpool.text.ShellWords;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Callable;
import org.apache.commons.io.IOUtils;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** {@code tickpool init}. */
@Command(
        name = "init",
        description = "Writes a small working scenario and a test, with the typings and schema for an editor.")
final class InitCommand implements Callable<Integer> {
    private static final String SCENARIO = "scenario.yaml";
    private static final String LAUNCH_FILE = ".vscode/launch.json";

    @Parameters(paramLabel = "DIR", description = "The folder to write to. It is made if need be.")
    private Path folder;

    @Option(names = "--ts", description = "Writes the script in TypeScript.")
    private boolean typeScript;

    @Mixin
    private Terminal terminal;

    @Override
    public Integer call() throws IOException {
        Map<String, String> files = files();
        for (String name : files.keySet()) {
            if (Files.exists(terminal.file(folder.resolve(name)), LinkOption.NOFOLLOW_LINKS)) {
                String reason = "this file is already there, so nothing was written";
                throw new InputError(reason, "", Place.in(folder.resolve(name).toString()));
            }
        }
        Files.createDirectories(terminal.file(folder));
        Files.createDirectories(terminal.file(folder.resolve(".vscode")));
        files.forEach((name, text) -> {
            OutputFile.write(folder.resolve(name), terminal.caller(), out -> out.write(text.getBytes(UTF_8)));
            terminal.out().println("wrote " + folder.resolve(name));
        });
        terminal.out().println();
        terminal.out()
                .println("Next: tickpool run "
                        + ShellWords.join(List.of(folder.resolve(SCENARIO).toString())));
        terminal.out().println("      tickpool test " + ShellWords.join(List.of(folder.toString())));
        return ExitStatus.FINE;
    }

    /** Each text by its name. */
    private Map<String, String> files() throws IOException {
        String script = typeScript ? "turret.ts" : "turret.js";
        var files = new LinkedHashMap<String, String>();
        files.put(SCENARIO, template(SCENARIO).replace("turret.js", script));
        for (String name : List.of(script, typeScript ? "tsconfig.json" : "jsconfig.json")) {
            files.put(name, template(typeScript ? "ts/" + name : name));
        }
        // The test has nothing in it that the two languages write differently.
        files.put(script.replace(".", ".test."), template("turret.test.js"));
        for (String name : List.of("tickpool.d.ts", "scenario.schema.json")) {
            files.put(name, template(name));
        }
        // The folder may be a project's, with a launch file of its own.
        if (Files.notExists(terminal.file(folder.resolve(LAUNCH_FILE)), LinkOption.NOFOLLOW_LINKS)) {
            files.put(LAUNCH_FILE, template("launch.json"));
        }
        return files;
    }

    private static String template(String name) throws IOException {
        return IOUtils.resourceToString("/dev/tickpool/init/" + name, UTF_8);
    }
}
