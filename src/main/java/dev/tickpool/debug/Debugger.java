package dev.tickpool.debug;

import dev.tickpool.engine.error.ScriptError;
import dev.tickpool.engine.record.Observer;
import dev.tickpool.engine.spec.WorldLimits;
import dev.tickpool.job.ParallelRuns;
import dev.tickpool.play.Outcome;
import dev.tickpool.play.Play;
import dev.tickpool.play.WorldOpener;
import dev.tickpool.runner.Runners;
import dev.tickpool.tool.run.SingleRun;
import dev.tickpool.world.Assembler;
import dev.tickpool.world.Summary;
import java.io.Closeable;
import java.io.IOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.net.Socket;
import java.nio.file.Path;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Waits for one editor on a loopback port, and plays a run for it in this process. */
public final class Debugger implements Closeable {
    private static final int FAILED_STATUS = 2;

    private final ServerSocket listener;
    private volatile @Nullable Socket editor;

    /** Takes any free port for 0. */
    public Debugger(int port) throws IOException {
        listener = new ServerSocket(port, 1, InetAddress.ofLiteral("127.0.0.1"));
    }

    public String address() {
        return listener.getInetAddress().getHostAddress() + ":" + listener.getLocalPort();
    }

    /**
     * The run goes on to its end if the editor leaves.
     *
     * @param folder the scenario's, in which the editor finds its scripts
     */
    public SingleRun.Result run(SingleRun single, Path folder, @Nullable BreakAt breakAt) throws IOException {
        Socket socket = acceptEditor();
        var session =
                new DebugSession(socket, new Sources(folder, single.run().spec().files()), breakAt);
        // The debugger sees a whole engine, so the world has one to itself.
        try (var runners = Runners.inProcess(Assembler.forOneRun());
                var runs = new ParallelRuns(runners, 1, WorldLimits.DEFAULT)) {
            SingleRun.Result result = runs.call(opener -> play(single, session, opener));
            switch (result.outcome()) {
                case Outcome.Done(Summary summary) ->
                    session.end(
                            "The run ended in tick " + summary.tick() + " with hash " + summary.hash() + ".",
                            summary.met() ? 0 : 1);
                case Outcome.Failed<?> failed -> session.end(failed.error(), FAILED_STATUS);
            }
            return result;
        } catch (ScriptError error) {
            session.end(String.valueOf(error.getMessage()), FAILED_STATUS);
            throw error;
        }
    }

    private static SingleRun.Result play(SingleRun single, DebugSession session, WorldOpener opener) {
        Consumer<Play> attach = play -> play.watch((world, scripts) -> {
            scripts.putFiles(single.run().spec().files());
            session.attach(world, scripts);
            return new Observer() {};
        });
        return single.run(opener, attach, (play, tick) -> {
            boolean wasOver = play.isOver();
            for (play.to(0); !play.isOver() && play.tick() < tick; play.next()) {
                session.beforeTick();
            }
            if (!wasOver && play.isOver() && play.failure() == null) {
                session.detach();
            }
        });
    }

    /** Any thread may call it. A halted run then goes on. */
    @Override
    public void close() throws IOException {
        listener.close();
        Socket socket = editor;
        if (socket != null) {
            socket.close();
        }
    }

    private Socket acceptEditor() throws IOException {
        Socket socket = listener.accept();
        socket.setTcpNoDelay(true);
        editor = socket;
        listener.close();
        return socket;
    }
}
