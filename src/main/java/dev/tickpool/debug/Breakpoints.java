package dev.tickpool.debug;

import dev.tickpool.script.Debugging;
import dev.tickpool.script.graal.stepper.Stepper.Trap;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.eclipse.lsp4j.debug.Breakpoint;
import org.eclipse.lsp4j.debug.BreakpointEventArguments;
import org.eclipse.lsp4j.debug.BreakpointEventArgumentsReason;
import org.eclipse.lsp4j.debug.Source;
import org.eclipse.lsp4j.debug.SourceBreakpoint;
import org.eclipse.lsp4j.debug.services.IDebugProtocolClient;
import org.jspecify.annotations.Nullable;

/** The breakpoints that the editor has set. */
final class Breakpoints {
    private final Debugging debugging;
    private final Sources sources;
    private final IDebugProtocolClient editor;
    private final Map<String, List<Trap>> byScript = new HashMap<>();
    private @Nullable Trap errors;
    private int lastId;

    Breakpoints(Debugging debugging, Sources sources, IDebugProtocolClient editor) {
        this.debugging = debugging;
        this.sources = sources;
        this.editor = editor;
    }

    /** Takes all of one source's, whose lines count from 1 once the base is added. */
    List<Breakpoint> replace(Source source, List<SourceBreakpoint> wanted, int lineBase) {
        String script = sources.scriptOf(source);
        var traps = new ArrayList<Trap>();
        List<Trap> old = script == null ? null : byScript.put(script, traps);
        if (old != null) {
            old.forEach(Trap::close);
        }
        var answers = new ArrayList<Breakpoint>();
        for (SourceBreakpoint asked : wanted) {
            var answer = new Breakpoint();
            answer.setId(++lastId);
            answer.setLine(asked.getLine());
            int line = asked.getLine() + lineBase;
            answer.setVerified(script != null
                    && line > 0
                    && traps.addAll(debugging.trap(
                            script, line, asked.getCondition(), found -> move(answer, found - lineBase))));
            answer.setMessage(answer.isVerified() ? null : "This scenario runs no code from here.");
            answers.add(answer);
        }
        return answers;
    }

    void stopAtErrors(boolean stop) {
        if (errors != null) {
            errors.close();
        }
        errors = stop ? debugging.trapErrors() : null;
    }

    private void move(Breakpoint breakpoint, int line) {
        boolean announced = breakpoint.isVerified() && breakpoint.getLine() != line;
        breakpoint.setLine(line);
        if (announced) {
            var event = new BreakpointEventArguments();
            event.setReason(BreakpointEventArgumentsReason.CHANGED);
            event.setBreakpoint(breakpoint);
            editor.breakpoint(event);
        }
    }
}
