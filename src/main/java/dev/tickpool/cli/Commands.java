package dev.tickpool.cli;

import dev.tickpool.client.Invocation;
import dev.tickpool.client.Pipe;
import dev.tickpool.runner.Runners;
import dev.tickpool.tool.Tools;
import dev.tickpool.tool.diff.DiffTool;
import dev.tickpool.tool.kit.Tool;
import dev.tickpool.tool.size.SizeTool;
import dev.tickpool.tool.sweep.SweepTool;
import dev.tickpool.tool.test.TestTool;
import java.io.PrintWriter;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.function.Supplier;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;

/** The {@code tickpool} command, and the list of its subcommands. */
@Command(
        name = "tickpool",
        description = "Runs deterministic game simulations with pooled, scripted actors.",
        mixinStandardHelpOptions = true,
        versionProvider = Commands.Version.class,
        scope = CommandLine.ScopeType.INHERIT,
        sortOptions = false,
        usageHelpWidth = 100,
        synopsisSubcommandLabel = "COMMAND")
public final class Commands {
    static {
        // No option is a date or a JDBC object, and picocli would load their classes at every start.
        System.setProperty("picocli.converters.excludes", "java\\.(sql|time)\\..*");
    }

    private final Caller caller;
    private final Runners runners;

    private Commands(Caller caller, Runners runners) {
        this.runners = runners;
        this.caller = caller;
    }

    /** In the order of the help. Picocli reflects over a command as it is added, so only the one named is made. */
    private static Map<String, Supplier<Object>> all() {
        var all = new LinkedHashMap<String, Supplier<Object>>();
        all.put("run", RunCommand::new);
        Tools.ALL.forEach(tool -> all.put(tool.name(), () -> commandFor(tool).spec()));
        all.put("merge", MergeCommand::new);
        all.put("serve", () -> ServeCommand.class);
        all.put("worker", () -> WorkerCommand.class);
        all.put("init", InitCommand::new);
        all.put("bundle", BundleCommand::new);
        all.put("status", ResidentCommands.Status::new);
        all.put("stop", ResidentCommands.Stop::new);
        return all;
    }

    /** A tool needs a class here only if it reads or writes files of its own. */
    private static ToolCommand<?> commandFor(Tool<?> tool) {
        return switch (tool) {
            case TestTool test -> new TestCommand(test);
            case SizeTool size -> new SizeCommand(size);
            case SweepTool sweep -> new SweepCommand(sweep);
            case DiffTool diff -> new DiffCommand(diff);
            default -> new ScenarioCommand<>(tool);
        };
    }

    static Caller callerOf(CommandSpec command) {
        return ((Commands) command.root().userObject()).caller;
    }

    static Runners runnersOf(CommandSpec command) {
        return ((Commands) command.root().userObject()).runners;
    }

    /** Runs the command that the arguments name, and gives its exit status. */
    public static int execute(Caller caller, Runners runners, String... args) {
        String name = args.length == 0 ? "" : args[0];
        if (Invocation.simulates(name)) {
            // It starts while the options are parsed.
            runners.start();
        }
        boolean coloured = caller.interactive() && !caller.environment().containsKey("NO_COLOR");
        PrintWriter out = caller.out();
        PrintWriter err = caller.err();
        var tickpool = parser(caller, runners, name)
                .setColorScheme(CommandLine.Help.defaultColorScheme(
                        coloured ? CommandLine.Help.Ansi.ON : CommandLine.Help.Ansi.OFF))
                .setOut(out)
                .setErr(err)
                .setExpandAtFiles(false)
                .setOverwrittenOptionsAllowed(true)
                .setParameterExceptionHandler((error, ignored) -> Failures.usage(error))
                .setExecutionExceptionHandler((error, command, ignored) -> Failures.report(error, command));
        try {
            if (args.length == 0) {
                tickpool.usage(err);
                return ExitStatus.BAD_INPUT;
            }
            int status = tickpool.execute(args);
            return out.checkError() ? Failures.say(err, Pipe.NOT_WRITTEN) : status;
        } catch (VirtualMachineError | LinkageError e) {
            // Picocli hands only exceptions to its handler.
            return Failures.report(e, tickpool.getSubcommands().getOrDefault(name, tickpool));
        } finally {
            out.flush();
            err.flush();
        }
    }

    private static CommandLine parser(Caller caller, Runners runners, String name) {
        var tickpool = new CommandLine(new Commands(caller, runners));
        Map<String, Supplier<Object>> all = all();
        Supplier<Object> named = all.get(name);
        if (named != null) {
            return tickpool.addSubcommand(name, named.get());
        }
        all.forEach((each, command) -> tickpool.addSubcommand(each, command.get()));
        return tickpool.addSubcommand(new CommandLine.HelpCommand());
    }

    /** From the jar's manifest. */
    static final class Version implements CommandLine.IVersionProvider {
        @Override
        public String[] getVersion() {
            String version = Commands.class.getPackage().getImplementationVersion();
            return new String[] {"Tickpool " + (version == null ? "(not packaged)" : version)};
        }
    }
}
