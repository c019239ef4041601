package dev.tickpool.runner;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.tickpool.runner.RunnerLost.Company;
import dev.tickpool.runner.RunnerLost.Why;
import dev.tickpool.script.SimulationThreads;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CancellationException;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import java.util.concurrent.atomic.AtomicLong;
import org.jspecify.annotations.Nullable;

/** A child JVM, from the outside: its tenants' calls, and what its end means to each. */
final class ChildJvm {
    /** A busy child sends many pulses a second, so one that is silent for this long has hung. */
    private static final int SILENT_SECONDS = 30;

    private static final int PRINTED_BYTES_KEPT = 2_000;

    private final Launch launch;
    private final Process process;
    private final CompletableFuture<Pipes> pipes = new CompletableFuture<>();
    private final CompletableFuture<Boolean> compiles = new CompletableFuture<>();
    private final Map<Long, Tenant> tenants = new ConcurrentHashMap<>();
    private final AtomicLong tenantIds = new AtomicLong();
    private final AtomicLong messagesHeard = new AtomicLong();
    private volatile boolean ended;

    /** The latest of what the JVM has printed, which may say why it ended. */
    private final ByteArrayOutputStream printed = new ByteArrayOutputStream();

    ChildJvm(Launch launch, boolean parentHasBeans) {
        this.launch = launch;
        try {
            process = launch.start(parentHasBeans);
        } catch (IOException e) {
            throw new NoRunner("a runner could not be started: " + e.getMessage());
        }
        Thread.ofPlatform()
                .name("runner-" + process.pid())
                .daemon()
                .stackSize(SimulationThreads.STACK_BYTES)
                .start(this::listen);
    }

    boolean ended() {
        return ended;
    }

    /** Completes once GraalJS has started, or with a {@link RunnerLost}. */
    CompletableFuture<Boolean> compiles() {
        return compiles;
    }

    Runner admit() {
        var tenant = new Tenant(tenantIds.incrementAndGet());
        tenants.put(tenant.id, tenant);
        return tenant;
    }

    /** Their seats restore them elsewhere when they are next used. */
    void evictAll() {
        tenants.values().forEach(tenant -> tenant.leave(RunnerLost.bystander()));
    }

    void kill() {
        // Unlike the Process, its handle leaves the pipes open, so the listener reads to their end.
        process.toHandle().destroyForcibly();
    }

    /** Closes its input, at which it ends by itself, and waits for that. */
    void dismiss() throws IOException, InterruptedException {
        process.getOutputStream().close();
        process.waitFor();
    }

    private void listen() {
        OutputStream text = new Printed();
        Thread errors = Thread.ofPlatform().name("runner-errors").daemon().start(() -> {
            try (var stream = process.getErrorStream()) {
                stream.transferTo(text);
            } catch (IOException _) {
                // The exit status still tells.
            }
        });
        try (var in = process.getInputStream();
                var out = process.getOutputStream()) {
            var open = new Pipes(in, out, text);
            pipes.complete(open);
            while (true) {
                hear((Message.ToParent) open.receive());
            }
        } catch (IOException _) {
            // It has ended, or does so now that its input is closed.
        } catch (RuntimeException | Error unreadable) {
            pipes.completeExceptionally(unreadable);
            printed.writeBytes(("its answer could not be read: " + unreadable).getBytes(UTF_8));
            kill();
        }
        try {
            int status = process.waitFor();
            errors.join();
            mourn(status);
        } catch (InterruptedException e) {
            throw new AssertionError("nothing interrupts this thread", e);
        }
    }

    private void hear(Message.ToParent message) {
        messagesHeard.incrementAndGet();
        switch (message) {
            case Message.Ready(boolean jit) -> compiles.complete(jit);
            case Message.Answer(long id, var value) -> tenant(id).answer.complete(value);
            case Message.Thrown(long id, var exception) -> tenant(id).answer.completeExceptionally(exception);
            case Message.Left(long id) -> tenants.remove(id);
            case Message.Pulse(var busy) -> busy.forEach((id, position) -> tenant(id).position = position);
        }
    }

    /** Word of a tenant that has left goes to a stand-in that nobody waits for. */
    private Tenant tenant(long id) {
        Tenant tenant = tenants.get(id);
        return tenant == null ? new Tenant(id) : tenant;
    }

    private void mourn(int status) {
        boolean started = compiles.isDone();
        Company company =
                tenants.size() > 1 ? Company.OTHERS : tenantIds.get() > 1 ? Company.NONE_LEFT : Company.NONE_EVER;
        Why why = switch (status) {
            case RunnerMain.STUCK -> Why.BYSTANDER;
            case RunnerMain.OUT_OF_MEMORY -> started ? Why.OUT_OF_MEMORY : Why.NEVER_STARTED;
            default -> started ? Why.CRASHED : Why.NEVER_STARTED;
        };
        String reason = why == Why.OUT_OF_MEMORY ? outOfMemory() : endedWith(status);
        compiles.completeExceptionally(new RunnerLost(why, reason, company, Position.UNKNOWN));
        ended = true;
        for (Tenant tenant : tenants.values()) {
            tenant.answer.completeExceptionally(new RunnerLost(why, reason, company, tenant.position));
        }
    }

    private String outOfMemory() {
        return "out of memory: this world alone fills a heap of " + (launch.heapBytes() >> 20)
                + " MB (the limit 'runnerHeap'): an array, a map or the number of actors grows without end,"
                + " or else it needs a larger -Xmx in JAVA_OPTS";
    }

    private String endedWith(int status) {
        List<String> lines = printed.toString(UTF_8)
                .strip()
                .lines()
                .limit(3)
                .map(String::strip)
                .toList();
        return "ended with status " + status + (lines.isEmpty() ? "" : ": " + String.join(" ", lines));
    }

    private void send(Message.ToChild message) {
        try {
            pipes.join().send(message);
        } catch (IOException _) {
            // The listener sees the same, and tells every caller.
        }
    }

    private final class Printed extends OutputStream {
        @Override
        public void write(int letter) {
            if (printed.size() > PRINTED_BYTES_KEPT) {
                printed.reset();
            }
            printed.write(letter);
        }
    }

    private final class Tenant implements Runner {
        private final long id;
        private volatile CompletableFuture<@Nullable Object> answer = new CompletableFuture<>();
        private volatile Position position = Position.UNKNOWN;
        private volatile @Nullable RuntimeException left;

        Tenant(long id) {
            this.id = id;
        }

        @Override
        @SuppressWarnings({"unchecked", "NullAway"}) // The child has run this very request.
        public <R> R call(Request<R> request) {
            var awaited = new CompletableFuture<@Nullable Object>();
            synchronized (this) {
                if (left != null) {
                    throw left;
                }
                answer = awaited;
                if (ended) {
                    throw compiles.isCompletedExceptionally()
                            ? (RunnerLost) compiles.exceptionNow()
                            : RunnerLost.bystander();
                }
                send(new Message.Call(id, request));
            }
            return (R) await(awaited);
        }

        private @Nullable Object await(CompletableFuture<@Nullable Object> awaited) {
            // Seconds are counted rather than timed, so that a machine that has slept kills nothing on waking.
            int silent = 0;
            while (true) {
                long heard = messagesHeard.get();
                try {
                    return awaited.get(1, TimeUnit.SECONDS);
                } catch (TimeoutException _) {
                    silent = heard == messagesHeard.get() ? silent + 1 : 0;
                    if (silent == SILENT_SECONDS) {
                        kill();
                    }
                } catch (ExecutionException e) {
                    throw e.getCause() instanceof RuntimeException thrown ? thrown : new IllegalStateException(e);
                } catch (InterruptedException _) {
                    close();
                    Thread.currentThread().interrupt();
                    throw new CancellationException();
                }
            }
        }

        @Override
        public boolean lost() {
            return ended || left != null;
        }

        @Override
        public void close() {
            leave(new CancellationException());
        }

        synchronized void leave(RuntimeException reason) {
            if (left == null) {
                left = reason;
                answer.completeExceptionally(reason);
                send(new Message.Leave(id));
            }
        }
    }
}
