package dev.tickpool.script.graal.stepper;

import com.oracle.truffle.api.debug.Breakpoint;
import com.oracle.truffle.api.debug.DebugException;
import com.oracle.truffle.api.debug.Debugger;
import com.oracle.truffle.api.debug.DebuggerSession;
import com.oracle.truffle.api.debug.SuspendedEvent;
import com.oracle.truffle.api.debug.SuspensionFilter;
import com.oracle.truffle.api.source.Source;
import dev.tickpool.script.graal.CallStack.Call;
import java.net.URI;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.StreamSupport;
import org.graalvm.polyglot.Engine;
import org.jspecify.annotations.Nullable;

/** Truffle's debugger, confined to the users' modules. It sees all of an engine, which must so have only one world. */
public final class Stepper implements AutoCloseable {
    /** How to go on from a halt. */
    public enum Resume {
        CONTINUE,
        STEP_OVER,
        STEP_IN,
        STEP_OUT
    }

    /** Something that halts a script until it is closed. */
    public static final class Trap implements AutoCloseable {
        private final Breakpoint breakpoint;

        private Trap(Breakpoint breakpoint) {
            this.breakpoint = breakpoint;
        }

        @Override
        public void close() {
            breakpoint.dispose();
        }
    }

    /** A script that stands still. It can be looked into only on its own thread, and until it goes on. */
    public final class Halt {
        private final SuspendedEvent event;

        private Halt(SuspendedEvent event) {
            this.event = event;
        }

        /** The innermost first. */
        public List<Activation> frames() {
            return StreamSupport.stream(event.getStackFrames().spliterator(), false)
                    .filter(frame -> frame.getSourceSection() != null
                            && isUsers(frame.getSourceSection().getSource()))
                    .map(Activation::new)
                    .toList();
        }

        public boolean isAt(Trap trap) {
            return event.getBreakpoints().contains(trap.breakpoint);
        }

        public int trapCount() {
            return event.getBreakpoints().size();
        }

        /** Whether it ends a step or a pause, rather than being at a trap or a {@code debugger} statement alone. */
        public boolean wasAskedFor() {
            return event.isStep();
        }

        /** What is being thrown, if that is why it has halted. */
        public @Nullable String error() {
            DebugException thrown = event.getException();
            return thrown == null ? null : String.valueOf(thrown.getMessage());
        }
    }

    private final Predicate<String> users;
    private final DebuggerSession session;

    /** The listener runs on the script's thread, which stands still until it answers. */
    public Stepper(Engine engine, Predicate<String> users, Function<Halt, Resume> listener) {
        this.users = users;
        session = Debugger.find(engine).startSession(event -> {
            switch (listener.apply(new Halt(event))) {
                case CONTINUE -> event.prepareContinue();
                case STEP_OVER -> event.prepareStepOver(1);
                case STEP_IN -> event.prepareStepInto(1);
                case STEP_OUT -> event.prepareStepOut(1);
            }
        });
        session.setSteppingFilter(
                SuspensionFilter.newBuilder().sourceIs(this::isUsers).build());
    }

    /**
     * Halts at the statement that is nearest to a place in a module, which need not be loaded yet.
     *
     * @param column 0 for any
     * @param resolved is told of that statement
     */
    public Trap trap(URI module, int line, int column, @Nullable String condition, Consumer<Call> resolved) {
        Breakpoint.Builder builder = Breakpoint.newBuilder(module)
                .lineIs(line)
                .resolveListener((_, section) -> resolved.accept(Call.at(section)));
        Breakpoint breakpoint = (column > 0 ? builder.columnIs(column) : builder).build();
        if (condition != null && !condition.isBlank()) {
            breakpoint.setCondition(condition);
        }
        return new Trap(session.install(breakpoint));
    }

    /** Halts where something is thrown that no script catches. */
    public Trap trapErrors() {
        var filter = SuspensionFilter.newBuilder().sourceIs(this::isUsers).build();
        return new Trap(session.install(Breakpoint.newExceptionBuilder(false, true)
                .suspensionFilter(filter)
                .build()));
    }

    /** Halts at the next statement. Any thread may call it. */
    public void pause() {
        session.suspendNextExecution();
    }

    @Override
    public void close() {
        session.close();
    }

    private boolean isUsers(Source source) {
        return source.getPath() != null && users.test(source.getPath());
    }
}
