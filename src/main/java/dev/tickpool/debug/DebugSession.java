package dev.tickpool.debug;

import dev.tickpool.engine.World;
import dev.tickpool.engine.error.ScriptError;
import dev.tickpool.script.Debugging;
import dev.tickpool.script.Scripts;
import dev.tickpool.script.graal.stepper.Activation;
import dev.tickpool.script.graal.stepper.Stepper.Halt;
import dev.tickpool.script.graal.stepper.Stepper.Resume;
import java.io.IOException;
import java.net.Socket;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.CancellationException;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.TimeUnit;
import java.util.function.BooleanSupplier;
import java.util.function.Supplier;
import org.eclipse.lsp4j.debug.ExitedEventArguments;
import org.eclipse.lsp4j.debug.OutputEventArguments;
import org.eclipse.lsp4j.debug.OutputEventArgumentsCategory;
import org.eclipse.lsp4j.debug.StoppedEventArguments;
import org.eclipse.lsp4j.debug.TerminatedEventArguments;
import org.eclipse.lsp4j.debug.services.IDebugProtocolClient;
import org.jspecify.annotations.Nullable;

/** One editor's hold on one world. The editor's thread queues requests, and all else is on the world's thread. */
final class DebugSession {
    /** A world has one. */
    static final int THREAD = 1;

    private static final int GOODBYE_SECONDS = 2;

    /** A halt that the editor has been told of. A frame's id is its index and 1. */
    record Stop(List<Activation> frames, Inspector inspector) {
        Activation frame(int id) {
            if (id < 1 || id > frames.size()) {
                throw new Declined("there is no such frame");
            }
            return frames.get(id - 1);
        }
    }

    private record Target(World world, Scripts scripts, Debugging debugging, Stops stops, Breakpoints breakpoints) {}

    private final Sources sources;
    private final @Nullable BreakAt breakAt;
    private final BlockingQueue<Runnable> requests = new LinkedBlockingQueue<>();
    private final Connection connection;
    private volatile @Nullable Target target;
    private @Nullable Stop stop;
    private @Nullable Resume resume;
    private boolean started;
    private boolean left;
    private long linesSent;

    DebugSession(Socket socket, Sources sources, @Nullable BreakAt breakAt) throws IOException {
        this.sources = sources;
        this.breakAt = breakAt;
        connection = new Connection(socket, new Adapter(this), () -> requests.add(this::leave));
    }

    /** Waits, before any script is loaded, until the editor has set its breakpoints. */
    void attach(World world, Scripts scripts) {
        Debugging debugging = scripts.debug(this::halted);
        var stops = new Stops(world, debugging, breakAt);
        target = new Target(world, scripts, debugging, stops, new Breakpoints(debugging, sources, editor()));
        connection.listen();
        serveUntil(() -> started || left);
        if (!left) {
            stops.before(0);
        }
    }

    void beforeTick() {
        for (Runnable request = requests.poll(); request != null; request = requests.poll()) {
            request.run();
        }
        sendLog();
        String word =
                left ? null : target().stops().before(target().world().clock().tick() + 1);
        if (word != null) {
            say(word, OutputEventArgumentsCategory.CONSOLE);
        }
    }

    /** No script halts any more. */
    void detach() {
        target().debugging().close();
    }

    /** Call it once the world's thread is done. */
    void end(String outcome, int status) {
        if (!left) {
            sendLog();
            say(outcome, OutputEventArgumentsCategory.CONSOLE);
            var exited = new ExitedEventArguments();
            exited.setExitCode(status);
            editor().exited(exited);
            editor().terminated(new TerminatedEventArguments());
            // An editor takes a connection that closes before it has said goodbye for a crash.
            serveBriefly();
        }
    }

    IDebugProtocolClient editor() {
        return connection.editor();
    }

    Sources sources() {
        return sources;
    }

    Breakpoints breakpoints() {
        return target().breakpoints();
    }

    Stop stop() {
        if (stop == null) {
            throw new Declined("the run is not stopped");
        }
        return stop;
    }

    ScriptError.Place placeOf(Activation frame) {
        return target().scripts().placeOf(frame.site());
    }

    <T extends @Nullable Object> CompletableFuture<T> answer(Supplier<T> work) {
        return answerThen(work, () -> {});
    }

    /** The second step comes after the answer has been sent, as the events that follow from a request must. */
    <T extends @Nullable Object> CompletableFuture<T> answerThen(Supplier<T> work, Runnable then) {
        var answer = new CompletableFuture<T>();
        connection.afterDispatch(() -> requests.add(() -> {
            try {
                answer.complete(work.get());
                then.run();
            } catch (Activation.Failure failure) {
                answer.completeExceptionally(new Declined(String.valueOf(failure.getMessage())));
            } catch (RuntimeException e) {
                answer.completeExceptionally(e);
            }
        }));
        return answer;
    }

    CompletableFuture<@Nullable Void> start() {
        return this.<@Nullable Void>answerThen(() -> null, () -> started = true);
    }

    <T extends @Nullable Object> CompletableFuture<T> resume(Resume how, T response) {
        return answerThen(() -> response, () -> resume = stop == null ? resume : how);
    }

    /** It is not queued, so that it can stop a loop that never ends. */
    void pause() {
        target().stops().pause();
    }

    void leave() {
        left = true;
    }

    private Resume halted(Halt halt) {
        boolean stepping = resume != null && resume != Resume.CONTINUE;
        String reason = left ? null : target().stops().reasonFor(halt, stepping);
        List<Activation> frames = reason == null ? List.of() : halt.frames();
        if (reason == null || frames.isEmpty()) {
            // A step off the end of a hook lands in the runtime, and goes on to whichever script is next.
            return reason != null && stepping ? Resume.STEP_IN : Resume.CONTINUE;
        }
        sendLog();
        resume = null;
        stop = new Stop(frames, new Inspector(target().world(), target().scripts()));
        var event = new StoppedEventArguments();
        event.setReason(reason);
        event.setText(halt.error());
        event.setThreadId(THREAD);
        event.setAllThreadsStopped(true);
        editor().stopped(event);
        serveUntil(() -> resume != null || left);
        stop = null;
        return Objects.requireNonNullElse(resume, Resume.CONTINUE);
    }

    private void serveUntil(BooleanSupplier done) {
        try {
            while (!done.getAsBoolean()) {
                requests.take().run();
            }
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw new CancellationException();
        }
    }

    private void serveBriefly() {
        CompletableFuture.delayedExecutor(GOODBYE_SECONDS, TimeUnit.SECONDS).execute(() -> requests.add(this::leave));
        serveUntil(() -> left);
    }

    private void sendLog() {
        var log = target().world().history().log();
        if (!left) {
            log.since(linesSent)
                    .forEach(line ->
                            say("[tick " + line.tick() + "] " + line.text(), OutputEventArgumentsCategory.STDOUT));
        }
        linesSent = log.count();
    }

    private void say(String line, String category) {
        var event = new OutputEventArguments();
        event.setCategory(category);
        event.setOutput(line + "\n");
        editor().output(event);
    }

    private Target target() {
        return Objects.requireNonNull(target);
    }
}
