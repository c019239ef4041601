package dev.tickpool.debug;

import dev.tickpool.engine.error.ScriptError;
import dev.tickpool.script.graal.stepper.Activation;
import dev.tickpool.script.graal.stepper.Stepper.Resume;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.CompletableFuture;
import java.util.stream.IntStream;
import org.eclipse.lsp4j.debug.Breakpoint;
import org.eclipse.lsp4j.debug.Capabilities;
import org.eclipse.lsp4j.debug.ConfigurationDoneArguments;
import org.eclipse.lsp4j.debug.ContinueArguments;
import org.eclipse.lsp4j.debug.ContinueResponse;
import org.eclipse.lsp4j.debug.DisconnectArguments;
import org.eclipse.lsp4j.debug.EvaluateArguments;
import org.eclipse.lsp4j.debug.EvaluateResponse;
import org.eclipse.lsp4j.debug.ExceptionBreakpointsFilter;
import org.eclipse.lsp4j.debug.InitializeRequestArguments;
import org.eclipse.lsp4j.debug.NextArguments;
import org.eclipse.lsp4j.debug.PauseArguments;
import org.eclipse.lsp4j.debug.Scope;
import org.eclipse.lsp4j.debug.ScopesArguments;
import org.eclipse.lsp4j.debug.ScopesResponse;
import org.eclipse.lsp4j.debug.SetBreakpointsArguments;
import org.eclipse.lsp4j.debug.SetBreakpointsResponse;
import org.eclipse.lsp4j.debug.SetExceptionBreakpointsArguments;
import org.eclipse.lsp4j.debug.SetExceptionBreakpointsResponse;
import org.eclipse.lsp4j.debug.SetVariableArguments;
import org.eclipse.lsp4j.debug.SetVariableResponse;
import org.eclipse.lsp4j.debug.SourceArguments;
import org.eclipse.lsp4j.debug.SourceBreakpoint;
import org.eclipse.lsp4j.debug.SourceResponse;
import org.eclipse.lsp4j.debug.StackFrame;
import org.eclipse.lsp4j.debug.StackTraceArguments;
import org.eclipse.lsp4j.debug.StackTraceResponse;
import org.eclipse.lsp4j.debug.StepInArguments;
import org.eclipse.lsp4j.debug.StepOutArguments;
import org.eclipse.lsp4j.debug.ThreadsResponse;
import org.eclipse.lsp4j.debug.Variable;
import org.eclipse.lsp4j.debug.VariablesArguments;
import org.eclipse.lsp4j.debug.VariablesResponse;
import org.eclipse.lsp4j.debug.services.IDebugProtocolServer;
import org.jspecify.annotations.Nullable;

/** The requests of the protocol. Each is handed to the {@link DebugSession}, on the world's thread. */
public final class Adapter implements IDebugProtocolServer {
    private static final String UNCAUGHT = "uncaught";

    private final DebugSession session;
    /** What to add to the editor's lines and columns, to count from 1. */
    private int lineBase;

    private int columnBase;

    Adapter(DebugSession session) {
        this.session = session;
    }

    @Override
    public CompletableFuture<Capabilities> initialize(InitializeRequestArguments editor) {
        lineBase = Boolean.FALSE.equals(editor.getLinesStartAt1()) ? 1 : 0;
        columnBase = Boolean.FALSE.equals(editor.getColumnsStartAt1()) ? 1 : 0;
        var errors = new ExceptionBreakpointsFilter();
        errors.setFilter(UNCAUGHT);
        errors.setLabel("Script errors");
        errors.setDefault_(true);
        var capabilities = new Capabilities();
        capabilities.setSupportsConfigurationDoneRequest(true);
        capabilities.setSupportsConditionalBreakpoints(true);
        capabilities.setSupportsEvaluateForHovers(true);
        capabilities.setSupportsSetVariable(true);
        capabilities.setExceptionBreakpointFilters(new ExceptionBreakpointsFilter[] {errors});
        return session.answerThen(() -> capabilities, () -> session.editor().initialized());
    }

    @Override
    public CompletableFuture<@Nullable Void> attach(Map<String, Object> ignored) {
        return CompletableFuture.completedFuture(null);
    }

    /** The run has been started already, so this is the same as attaching. */
    @Override
    public CompletableFuture<@Nullable Void> launch(Map<String, Object> ignored) {
        return attach(ignored);
    }

    @Override
    public CompletableFuture<@Nullable Void> configurationDone(ConfigurationDoneArguments ignored) {
        return session.start();
    }

    @Override
    public CompletableFuture<@Nullable Void> disconnect(DisconnectArguments ignored) {
        return session.<@Nullable Void>answerThen(() -> null, session::leave);
    }

    @Override
    public CompletableFuture<SetBreakpointsResponse> setBreakpoints(SetBreakpointsArguments request) {
        return session.answer(() -> {
            var wanted = Objects.requireNonNullElse(request.getBreakpoints(), new SourceBreakpoint[0]);
            var response = new SetBreakpointsResponse();
            response.setBreakpoints(session.breakpoints()
                    .replace(request.getSource(), List.of(wanted), lineBase)
                    .toArray(Breakpoint[]::new));
            return response;
        });
    }

    @Override
    public CompletableFuture<SetExceptionBreakpointsResponse> setExceptionBreakpoints(
            SetExceptionBreakpointsArguments request) {
        return session.answer(() -> {
            session.breakpoints().stopAtErrors(List.of(request.getFilters()).contains(UNCAUGHT));
            return new SetExceptionBreakpointsResponse();
        });
    }

    @Override
    public CompletableFuture<ThreadsResponse> threads() {
        var thread = new org.eclipse.lsp4j.debug.Thread();
        thread.setId(DebugSession.THREAD);
        thread.setName("world");
        var response = new ThreadsResponse();
        response.setThreads(new org.eclipse.lsp4j.debug.Thread[] {thread});
        return CompletableFuture.completedFuture(response);
    }

    @Override
    public CompletableFuture<@Nullable Void> pause(PauseArguments ignored) {
        session.pause();
        return CompletableFuture.completedFuture(null);
    }

    @Override
    public CompletableFuture<ContinueResponse> continue_(ContinueArguments ignored) {
        return session.resume(Resume.CONTINUE, new ContinueResponse());
    }

    @Override
    public CompletableFuture<@Nullable Void> next(NextArguments ignored) {
        return session.<@Nullable Void>resume(Resume.STEP_OVER, null);
    }

    @Override
    public CompletableFuture<@Nullable Void> stepIn(StepInArguments ignored) {
        return session.<@Nullable Void>resume(Resume.STEP_IN, null);
    }

    @Override
    public CompletableFuture<@Nullable Void> stepOut(StepOutArguments ignored) {
        return session.<@Nullable Void>resume(Resume.STEP_OUT, null);
    }

    @Override
    public CompletableFuture<StackTraceResponse> stackTrace(StackTraceArguments request) {
        return session.answer(() -> {
            List<Activation> frames = session.stop().frames();
            int levels = Objects.requireNonNullElse(request.getLevels(), 0);
            var response = new StackTraceResponse();
            response.setTotalFrames(frames.size());
            response.setStackFrames(
                    IntStream.range(Objects.requireNonNullElse(request.getStartFrame(), 0), frames.size())
                            .limit(levels > 0 ? levels : frames.size())
                            .mapToObj(index -> frame(index + 1, frames.get(index)))
                            .toArray(StackFrame[]::new));
            return response;
        });
    }

    @Override
    public CompletableFuture<ScopesResponse> scopes(ScopesArguments request) {
        return session.answer(() -> {
            var response = new ScopesResponse();
            response.setScopes(session.stop()
                    .inspector()
                    .scopes(session.stop().frame(request.getFrameId()))
                    .toArray(Scope[]::new));
            return response;
        });
    }

    @Override
    public CompletableFuture<VariablesResponse> variables(VariablesArguments request) {
        return session.answer(() -> {
            var response = new VariablesResponse();
            response.setVariables(session.stop()
                    .inspector()
                    .members(request.getVariablesReference())
                    .toArray(Variable[]::new));
            return response;
        });
    }

    @Override
    public CompletableFuture<SetVariableResponse> setVariable(SetVariableArguments request) {
        return session.answer(() -> {
            Variable set = session.stop()
                    .inspector()
                    .assign(request.getVariablesReference(), request.getName(), request.getValue());
            var response = new SetVariableResponse();
            response.setValue(set.getValue());
            response.setVariablesReference(set.getVariablesReference());
            return response;
        });
    }

    @Override
    public CompletableFuture<EvaluateResponse> evaluate(EvaluateArguments request) {
        return session.answer(() -> {
            Activation frame = session.stop().frame(Objects.requireNonNullElse(request.getFrameId(), 1));
            String expression = request.getExpression();
            Variable result = session.stop()
                    .inspector()
                    .variable(expression, "(" + expression + ")", frame.evaluate(expression), frame);
            var response = new EvaluateResponse();
            response.setResult(result.getValue());
            response.setVariablesReference(result.getVariablesReference());
            return response;
        });
    }

    @Override
    public CompletableFuture<SourceResponse> source(SourceArguments request) {
        return session.answer(() -> {
            var response = new SourceResponse();
            response.setContent(session.sources().text(request.getSourceReference()));
            response.setMimeType("text/javascript");
            return response;
        });
    }

    private StackFrame frame(int id, Activation activation) {
        ScriptError.Place place = session.placeOf(activation);
        var frame = new StackFrame();
        frame.setId(id);
        frame.setName(activation.function());
        frame.setSource(session.sources().of(String.valueOf(place.script()), activation.code()));
        frame.setLine(Math.max(1, place.line()) - lineBase);
        frame.setColumn(Math.max(1, place.column()) - columnBase);
        return frame;
    }
}
