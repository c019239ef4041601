package dev.tickpool.client;

import java.io.FileDescriptor;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.time.Duration;
import java.util.OptionalInt;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.TimeUnit;

/** Passes one command's output from a resident to this process's own streams, and Ctrl-C the other way. */
final class Relay {
    /** How long an interrupted command may take to save what it has. */
    private static final Duration LAST_WORDS = Duration.ofSeconds(10);

    private static final int FAILED = 2;

    private final Wire wire;
    private final Pipe out = new Pipe(FileDescriptor.out);
    private final Pipe err = new Pipe(FileDescriptor.err);
    private final CountDownLatch ended = new CountDownLatch(1);
    private boolean printed;
    private boolean outputLost;
    private volatile boolean interrupted;

    Relay(Wire wire) {
        this.wire = wire;
    }

    /** The command's status; empty if the resident was lost before it said anything, so that it can be run anew. */
    OptionalInt run(Invocation invocation) {
        Runtime.getRuntime().addShutdownHook(new Thread(new Interrupt()));
        try (var listener = new Listener(wire)) {
            wire.send(Wire.Kind.RUN, invocation.encoded());
            Wire.Message message = listener.next();
            for (; message.kind() != Wire.Kind.EXIT; message = listener.next()) {
                boolean hadReader = !out.readerLeft();
                print(message.kind() == Wire.Kind.OUT ? out : err, message.bytes());
                if (hadReader && out.readerLeft()) {
                    tellOfTheReader();
                }
            }
            return OptionalInt.of(outputLost ? fail(Pipe.NOT_WRITTEN) : Integer.parseInt(message.text()));
        } catch (IOException _) {
            return printed || interrupted
                    ? OptionalInt.of(fail("the resident process ended before the command did; run it again"))
                    : OptionalInt.empty();
        } finally {
            ended.countDown();
        }
    }

    private void print(Pipe stream, byte[] bytes) {
        try {
            printed |= bytes.length > 0;
            stream.write(bytes, 0, bytes.length);
        } catch (IOException _) {
            outputLost |= stream == out;
        }
    }

    private void tellOfTheReader() {
        try {
            wire.send(Wire.Kind.READER_LEFT, "");
        } catch (IOException _) {
            // The command has just ended, and its status is on the way.
        }
    }

    private int fail(String reason) {
        print(err, ("error: " + reason + System.lineSeparator()).getBytes(StandardCharsets.UTF_8));
        return FAILED;
    }

    /** Runs as the JVM exits, which it then does with the signal's status. */
    private final class Interrupt implements Runnable {
        @Override
        public void run() {
            try {
                if (ended.getCount() > 0) {
                    interrupted = true;
                    wire.send(Wire.Kind.INTERRUPT, "");
                    var _ = ended.await(LAST_WORDS.toSeconds(), TimeUnit.SECONDS);
                }
            } catch (IOException | InterruptedException _) {
                // The resident also ends a command whose client is gone.
            }
        }
    }
}
