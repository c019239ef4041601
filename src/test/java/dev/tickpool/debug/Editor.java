package dev.tickpool.debug;

import static java.util.concurrent.TimeUnit.SECONDS;

import dev.tickpool.cli.Commands;
import dev.tickpool.fixture.Callers;
import dev.tickpool.job.Workspace;
import java.io.StringWriter;
import java.net.InetAddress;
import java.net.Socket;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.Executors;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.eclipse.lsp4j.debug.Breakpoint;
import org.eclipse.lsp4j.debug.ConfigurationDoneArguments;
import org.eclipse.lsp4j.debug.ContinueArguments;
import org.eclipse.lsp4j.debug.EvaluateArguments;
import org.eclipse.lsp4j.debug.InitializeRequestArguments;
import org.eclipse.lsp4j.debug.OutputEventArguments;
import org.eclipse.lsp4j.debug.ScopesArguments;
import org.eclipse.lsp4j.debug.SetBreakpointsArguments;
import org.eclipse.lsp4j.debug.Source;
import org.eclipse.lsp4j.debug.SourceBreakpoint;
import org.eclipse.lsp4j.debug.StackFrame;
import org.eclipse.lsp4j.debug.StackTraceArguments;
import org.eclipse.lsp4j.debug.StoppedEventArguments;
import org.eclipse.lsp4j.debug.TerminatedEventArguments;
import org.eclipse.lsp4j.debug.Variable;
import org.eclipse.lsp4j.debug.VariablesArguments;
import org.eclipse.lsp4j.debug.launch.DSPLauncher;
import org.eclipse.lsp4j.debug.services.IDebugProtocolClient;
import org.eclipse.lsp4j.debug.services.IDebugProtocolServer;

/** Starts {@code tickpool run}, and attaches to it with Eclipse's client of the Debug Adapter Protocol. */
public final class Editor implements IDebugProtocolClient, AutoCloseable {
    private static final int PATIENCE_SECONDS = 120;

    final List<String> console = new CopyOnWriteArrayList<>();
    final IDebugProtocolServer server;

    private final BlockingQueue<String> stops = new LinkedBlockingQueue<>();
    private final CompletableFuture<Void> ready = new CompletableFuture<>();
    private final CompletableFuture<Workspace.Result> result = new CompletableFuture<>();
    private final Socket socket;

    public Editor(List<String> command) throws Exception {
        var port = new CompletableFuture<Integer>();
        var out = new StringWriter();
        var err = new StringWriter() {
            @Override
            public void flush() {
                Pattern.compile("on 127\\.0\\.0\\.1:(\\d+)")
                        .matcher(toString())
                        .results()
                        .forEach(found -> port.complete(Integer.parseInt(found.group(1))));
            }
        };
        String[] args = Stream.concat(command.stream(), Stream.of("--debug-port=0", "--json"))
                .toArray(String[]::new);
        Thread.ofPlatform().daemon().start(() -> {
            int status = Commands.execute(Callers.writingTo(out, err), Callers.RUNNERS, args);
            result.complete(new Workspace.Result(status, out.toString(), err.toString()));
            port.completeExceptionally(new AssertionError(err.toString()));
        });
        socket = new Socket(InetAddress.getLoopbackAddress(), await(port));
        var launcher = DSPLauncher.createClientLauncher(
                this,
                socket.getInputStream(),
                socket.getOutputStream(),
                Executors.newVirtualThreadPerTaskExecutor(),
                null);
        server = launcher.getRemoteProxy();
        var _ = launcher.startListening();
        var editor = new InitializeRequestArguments();
        editor.setAdapterID("node");
        await(server.initialize(editor));
        await(server.attach(Map.of()));
        await(ready);
    }

    static <T> T await(CompletableFuture<T> answer) throws Exception {
        return answer.get(PATIENCE_SECONDS, SECONDS);
    }

    @Override
    public void initialized() {
        ready.complete(null);
    }

    @Override
    public void stopped(StoppedEventArguments event) {
        stops.add(event.getReason());
    }

    @Override
    public void terminated(TerminatedEventArguments event) {
        stops.add("terminated");
    }

    @Override
    public void output(OutputEventArguments event) {
        console.add(event.getOutput());
    }

    /** With no line, it clears the file's. Gives whether it was accepted. */
    boolean breakAt(String path, int line, String condition) throws Exception {
        var source = new Source();
        source.setPath(path);
        var breakpoint = new SourceBreakpoint();
        breakpoint.setLine(line);
        breakpoint.setCondition(condition);
        var request = new SetBreakpointsArguments();
        request.setSource(source);
        request.setBreakpoints(line == 0 ? new SourceBreakpoint[0] : new SourceBreakpoint[] {breakpoint});
        return Stream.of(await(server.setBreakpoints(request)).getBreakpoints()).anyMatch(Breakpoint::isVerified);
    }

    /** Each of these gives why the run next stops, or "terminated". */
    public String start() throws Exception {
        return after(server.configurationDone(new ConfigurationDoneArguments()));
    }

    String resume() throws Exception {
        return after(server.continue_(new ContinueArguments()));
    }

    String after(CompletableFuture<?> request) throws Exception {
        await(request);
        return stops.poll(PATIENCE_SECONDS, SECONDS);
    }

    List<StackFrame> stack() throws Exception {
        return List.of(await(server.stackTrace(new StackTraceArguments())).getStackFrames());
    }

    /** As {@code name:line}. */
    public String place() throws Exception {
        StackFrame top = stack().getFirst();
        return top.getSource().getName() + ":" + top.getLine();
    }

    public String evaluate(String expression) throws Exception {
        var request = new EvaluateArguments();
        request.setExpression(expression);
        request.setFrameId(stack().getFirst().getId());
        return await(server.evaluate(request)).getResult();
    }

    /** The number of the first scope, or of the variable at this path in it. */
    int open(String... path) throws Exception {
        var request = new ScopesArguments();
        request.setFrameId(stack().getFirst().getId());
        int number = await(server.scopes(request)).getScopes()[0].getVariablesReference();
        for (String name : path) {
            number = members(number)
                    .filter(member -> member.getName().equals(name))
                    .findFirst()
                    .orElseThrow()
                    .getVariablesReference();
        }
        return number;
    }

    Map<String, String> variables(String... path) throws Exception {
        var values = new LinkedHashMap<String, String>();
        members(open(path)).forEach(member -> values.put(member.getName(), member.getValue()));
        return values;
    }

    /** Leaves, and waits for the command to end. */
    Workspace.Result finish() throws Exception {
        socket.close();
        return await(result);
    }

    @Override
    public void close() throws Exception {
        finish();
    }

    private Stream<Variable> members(int number) throws Exception {
        var request = new VariablesArguments();
        request.setVariablesReference(number);
        return Stream.of(await(server.variables(request)).getVariables());
    }
}
