package dev.tickpool.runner;

import dev.tickpool.engine.Subsystems;
import dev.tickpool.engine.bean.Beans;
import dev.tickpool.script.SharedEngine.Outlook;
import dev.tickpool.script.SimulationThreads;
import dev.tickpool.world.Assembler;
import java.io.FileDescriptor;
import java.io.FileInputStream;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.time.Duration;
import java.util.HashMap;
import java.util.Map;
import java.util.concurrent.CancellationException;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;
import org.jspecify.annotations.Nullable;

/** A child JVM, from the inside. It gives each tenant a {@link LocalRunner}, and ends when its input does. */
final class RunnerMain {
    /** What {@code -XX:+ExitOnOutOfMemoryError} gives. */
    static final int OUT_OF_MEMORY = 3;
    /** Work could not be stopped, and its tenant has been told so or has left. */
    static final int STUCK = 4;

    private record Busy(LocalRunner runner, Request<?> request) {}

    private static final Duration BETWEEN_PULSES = Duration.ofMillis(50);

    /** Longer than a server gives its steps when it is stopped. */
    private static final Duration AFTER_A_SIGNAL = Duration.ofSeconds(7);

    /** How long cancelled work has to reach the end of its tick. */
    private static final Duration AFTER_A_CANCELLATION = Duration.ofSeconds(5);

    private final CompletableFuture<Assembler> assembler;
    private final Pipes pipes = new Pipes(
            new FileInputStream(FileDescriptor.in),
            new FileOutputStream(FileDescriptor.out),
            OutputStream.nullOutputStream());
    private final SimulationThreads threads =
            new SimulationThreads(() -> Runtime.getRuntime().halt(STUCK));
    private final Map<Long, LocalRunner> tenants = new ConcurrentHashMap<>();
    private final Map<Long, Busy> busy = new ConcurrentHashMap<>();

    private RunnerMain(CompletableFuture<Assembler> assembler) {
        this.assembler = assembler;
    }

    /** Takes the words that {@link Launch} gives. */
    public static void main(String[] args) {
        System.setOut(System.err);
        Thread.setDefaultUncaughtExceptionHandler((_, fault) -> {
            fault.printStackTrace();
            Runtime.getRuntime().halt(1);
        });
        // Ctrl-C and a service manager signal the parent too, which may still have use for its worlds.
        Runtime.getRuntime().addShutdownHook(new Thread(() -> LockSupport.parkNanos(AFTER_A_SIGNAL.toNanos())));
        var assembler = new CompletableFuture<Assembler>();
        var heap = new HeapLimit(Integer.parseInt(args[1]));
        // Nested data is read by recursion, so the reader needs a simulation thread's stack.
        new Thread(null, () -> new RunnerMain(assembler).serve(heap), "requests", SimulationThreads.STACK_BYTES)
                .start();
        Beans beans = Boolean.parseBoolean(args[2]) ? BeanWanted.INSTEAD : Beans.NONE;
        assembler.complete(new Assembler(Subsystems.standard(), beans, Outlook.valueOf(args[0])));
    }

    private void serve(HeapLimit heap) {
        var _ = assembler.thenAccept(started -> send(new Message.Ready(started.jit())));
        Thread.ofPlatform().name("pulse").start(() -> pulse(heap));
        try {
            while (true) {
                switch ((Message.ToChild) pipes.receive()) {
                    case Message.Call(long tenant, Request<?> request) -> call(tenant, request);
                    case Message.Leave(long tenant) -> leave(tenant);
                }
            }
        } catch (IOException parentGone) {
            Runtime.getRuntime().halt(0);
        }
    }

    private void call(long tenant, Request<?> request) {
        LocalRunner runner = tenants.computeIfAbsent(tenant, _ -> new LocalRunner(assembler::join, threads));
        busy.put(tenant, new Busy(runner, request));
        runner.start(request, (value, failure) -> {
            busy.remove(tenant);
            answer(tenant, value, failure);
        });
    }

    private void answer(long tenant, @Nullable Object value, @Nullable Throwable failure) {
        try {
            send(failure == null ? new Message.Answer(tenant, value) : new Message.Thrown(tenant, portable(failure)));
        } catch (RuntimeException | StackOverflowError notPlainData) {
            send(new Message.Thrown(tenant, fault(notPlainData)));
        }
    }

    private static RuntimeException portable(Throwable failure) {
        boolean expected = failure instanceof CancellationException
                || failure.getClass().getPackageName().startsWith("dev.tickpool");
        return expected && failure instanceof RuntimeException ours ? ours : fault(failure);
    }

    /** Another library's exception may not be serializable, or would load that library in the parent. */
    private static RuntimeException fault(Throwable cause) {
        var trace = new StringWriter();
        cause.printStackTrace(new PrintWriter(trace));
        var fault = new IllegalStateException("in a runner: " + cause);
        fault.addSuppressed(new Exception(trace.toString()));
        return fault;
    }

    private void leave(long tenant) {
        LocalRunner runner = tenants.remove(tenant);
        CompletableFuture<Void> freed = runner == null ? CompletableFuture.completedFuture(null) : runner.free();
        var _ = freed.thenRun(() -> send(new Message.Left(tenant)));
        // Work that waits for GraalJS to start is not stuck, so its time counts from then.
        var _ = assembler.thenRun(() -> haltUnlessSoon(freed));
    }

    /** Only the end of the process stops work that ignores a cancellation. Other tenants' seats restore their worlds. */
    private static void haltUnlessSoon(CompletableFuture<Void> freed) {
        var _ = freed.copy()
                .orTimeout(AFTER_A_CANCELLATION.toMillis(), TimeUnit.MILLISECONDS)
                .whenComplete((_, timeout) -> {
                    if (timeout != null) {
                        Runtime.getRuntime().halt(STUCK);
                    }
                });
    }

    private void pulse(HeapLimit heap) {
        while (true) {
            LockSupport.parkNanos(BETWEEN_PULSES.toNanos());
            var positions = new HashMap<Long, Position>();
            busy.forEach((tenant, work) -> positions.put(tenant, work.runner().position()));
            if (!positions.isEmpty()) {
                send(new Message.Pulse(positions));
                if (heap.reached(
                        busy.values().stream().allMatch(work -> work.request().addsNothingNew()))) {
                    Runtime.getRuntime().halt(OUT_OF_MEMORY);
                }
            }
        }
    }

    private void send(Message.ToParent message) {
        try {
            pipes.send(message);
        } catch (IOException parentGone) {
            Runtime.getRuntime().halt(0);
        }
    }
}
