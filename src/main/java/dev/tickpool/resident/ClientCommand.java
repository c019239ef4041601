package dev.tickpool.resident;

import dev.tickpool.cli.Caller;
import dev.tickpool.cli.Commands;
import dev.tickpool.client.Invocation;
import dev.tickpool.client.Wire;
import dev.tickpool.runner.Runners;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.ByteBuffer;
import java.time.Duration;
import java.util.concurrent.atomic.AtomicBoolean;

/** One client's command, from its connection to its status. */
final class ClientCommand {
    private static final Duration BETWEEN_SIGNS_OF_LIFE = Duration.ofSeconds(1);
    private static final int INTERRUPTED = 130;

    private final Wire wire;
    private final Runners runners;
    private final Caller.Interrupts interrupts = new Caller.Interrupts();
    private final AtomicBoolean ending = new AtomicBoolean();
    private volatile boolean readerLeft;

    ClientCommand(Wire wire, Runners runners) {
        this.wire = wire;
        this.runners = runners;
    }

    /** Returns once the command has ended. */
    void run() {
        try (wire) {
            Invocation invocation = Invocation.decode(wire.receive().text());
            Thread command = Thread.ofPlatform().name("command").daemon().start(() -> execute(invocation));
            Thread.ofPlatform().name("client").daemon().start(() -> awaitInterrupt(command));
            while (!command.join(BETWEEN_SIGNS_OF_LIFE)) {
                tell(Wire.Kind.ALIVE, "");
            }
        } catch (IOException | InterruptedException _) {
            // The client left before it had asked for anything.
        }
    }

    /** For a resident that is stopped: the command saves what it has, and its client's connection is closed. */
    void abandon() {
        if (!ending.getAndSet(true)) {
            interrupts.fire();
        }
    }

    private void execute(Invocation invocation) {
        var caller = Caller.of(
                invocation, new Stream(Wire.Kind.OUT), new Stream(Wire.Kind.ERR), () -> readerLeft, interrupts);
        int status = Commands.execute(caller, runners, invocation.args().toArray(String[]::new));
        if (!ending.getAndSet(true)) {
            tell(Wire.Kind.EXIT, String.valueOf(status));
        }
    }

    /** A client that was killed counts as one that pressed Ctrl-C. */
    private void awaitInterrupt(Thread command) {
        try {
            while (wire.receive().kind() == Wire.Kind.READER_LEFT) {
                readerLeft = true;
            }
        } catch (IOException _) {
            // Also when the command is over, and the wire closed.
        }
        if (!ending.getAndSet(true)) {
            try {
                interrupts.fire();
                tell(Wire.Kind.EXIT, String.valueOf(INTERRUPTED));
            } finally {
                command.interrupt();
            }
        }
    }

    private void tell(Wire.Kind kind, String text) {
        try {
            wire.send(kind, text);
        } catch (IOException _) {
            // The client is gone, which awaitInterrupt sees too.
        }
    }

    private final class Stream extends OutputStream {
        private final Wire.Kind kind;

        Stream(Wire.Kind kind) {
            this.kind = kind;
        }

        @Override
        public void write(int single) throws IOException {
            write(new byte[] {(byte) single});
        }

        @Override
        public void write(byte[] bytes, int offset, int length) throws IOException {
            wire.send(kind, ByteBuffer.wrap(bytes, offset, length));
        }
    }
}
