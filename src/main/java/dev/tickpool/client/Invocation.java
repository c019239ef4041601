package dev.tickpool.client;

import java.io.Console;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;

/**
 * A command, and where it was typed.
 *
 * @param folder the working folder, as an absolute path
 * @param interactive whether the output goes to a terminal
 */
public record Invocation(List<String> args, Path folder, boolean interactive, Map<String, String> environment) {
    /** No argument, path or variable can hold it. */
    private static final String SEPARATOR = "\0";

    /** The client loads no library, and so cannot ask which tools there are. */
    private static final Set<String> NOT_SIMULATING =
            Set.of("merge", "serve", "worker", "init", "bundle", "status", "stop", "help");

    @SuppressWarnings("SystemConsoleNull") // JDK 25 gives null again where there is no terminal.
    public static Invocation ofThisProcess(String... args) {
        Console console = System.console();
        return new Invocation(List.of(args), Path.of("").toAbsolutePath(), console != null, System.getenv());
    }

    /** The subcommand's name, if it has one. */
    public String command() {
        return args.isEmpty() ? "" : args.getFirst();
    }

    /** Whether this subcommand runs scripts, and so is worth starting a resident for. */
    public static boolean simulates(String command) {
        return !command.isEmpty() && !command.startsWith("-") && !NOT_SIMULATING.contains(command);
    }

    String encoded() {
        var words =
                new ArrayList<>(List.of(folder.toString(), String.valueOf(interactive), String.valueOf(args.size())));
        words.addAll(args);
        for (Map.Entry<String, String> variable : environment.entrySet()) {
            words.add(variable.getKey());
            words.add(variable.getValue());
        }
        return String.join(SEPARATOR, words);
    }

    public static Invocation decode(String encoded) {
        List<String> words = List.of(encoded.split(SEPARATOR, -1));
        int endOfArgs = 3 + Integer.parseInt(words.get(2));
        var environment = new HashMap<String, String>();
        for (int at = endOfArgs; at < words.size(); at += 2) {
            environment.put(words.get(at), words.get(at + 1));
        }
        return new Invocation(
                words.subList(3, endOfArgs), Path.of(words.get(0)), Boolean.parseBoolean(words.get(1)), environment);
    }
}
