package dev.tickpool.runner;

import dev.tickpool.script.SimulationThreads;
import dev.tickpool.world.Assembler;
import java.io.IOException;
import java.util.concurrent.CancellationException;
import java.util.concurrent.CompletionException;
import java.util.concurrent.Semaphore;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * A process's runners, which any number of threads may use at the same time. There are two child JVMs at most. Worlds
 * share the first, and with it their compiled code. The second is started only after a death, and takes one suspect at
 * a time.
 */
public final class Runners implements AutoCloseable {
    private final @Nullable Launch launch;
    private final @Nullable Supplier<Assembler> inProcess;
    private final SimulationThreads threads = new SimulationThreads();

    /** Held by the seat whose turn it is in the solitary runner. */
    final Semaphore solitude = new Semaphore(1, true);

    private @Nullable ChildJvm shared;
    private @Nullable ChildJvm solitary;
    private boolean closed;
    private volatile @Nullable Boolean compiles;

    private Runners(@Nullable Launch launch, @Nullable Supplier<Assembler> inProcess) {
        this.launch = launch;
        this.inProcess = inProcess;
    }

    /** Runs every world in a child JVM, and so refuses types with a bean. */
    public static Runners children(Launch launch) {
        return new Runners(launch, null);
    }

    /** Runs worlds that have a bean in this process, and asks for the assembler only when one of them starts. */
    public static Runners children(Launch launch, Supplier<Assembler> withBeans) {
        return new Runners(launch, withBeans);
    }

    /** Runs every world in this process. */
    public static Runners inProcess(Assembler assembler) {
        return new Runners(null, () -> assembler);
    }

    /** Has the shared runner start in the background, if it is not running. Otherwise its first world does. */
    public Runners start() {
        if (launch != null) {
            try {
                shared(launch);
            } catch (NoRunner _) {
                // Its first world tries again, and has a caller to tell.
            }
        }
        return this;
    }

    /**
     * A place for one world. Nothing runs until it is first used.
     *
     * @param restore brings an empty runner to the world's last answered command
     */
    public Seat seat(Consumer<Runner> restore) {
        return new Seat(this, restore);
    }

    /** A place for {@link Task}s, which leave nothing to restore. */
    public Seat seat() {
        return seat(_ -> {});
    }

    /** Whether scripts are compiled, rather than interpreted. Only the first call may wait, for a runner to start. */
    public boolean compiles() {
        Boolean known = compiles;
        for (int attempt = 1; known == null; attempt++) {
            try {
                known = launch == null
                        ? assembler().jit()
                        : shared(launch).compiles().join();
            } catch (CompletionException e) {
                if (attempt == Seat.MOST_CRASHES) {
                    throw e.getCause() instanceof RunnerLost lost ? NoRunner.since(lost) : e;
                }
            }
        }
        compiles = known;
        return known;
    }

    Runner local() {
        return new LocalRunner(this::assembler, threads);
    }

    Runner inCompany() {
        return launch == null ? local() : shared(launch).admit();
    }

    /** For the holder of {@link #solitude}. The world stays there until the next suspect comes. */
    Runner alone() {
        if (launch == null) {
            return local();
        }
        ChildJvm child = solitary(launch);
        child.evictAll();
        return child.admit();
    }

    private Assembler assembler() {
        if (inProcess == null) {
            throw new IllegalStateException("these runners have no beans");
        }
        return inProcess.get();
    }

    private synchronized ChildJvm shared(Launch how) {
        shared = running(shared, how);
        return shared;
    }

    private synchronized ChildJvm solitary(Launch how) {
        solitary = running(solitary, how);
        return solitary;
    }

    private ChildJvm running(@Nullable ChildJvm child, Launch how) {
        if (closed) {
            throw new CancellationException("the runners are closed");
        }
        return child == null || child.ended() ? new ChildJvm(how, inProcess != null) : child;
    }

    /** Lets the shared runner end by itself, as a JVM must that writes something on its way out. */
    public synchronized void dismiss() throws IOException, InterruptedException {
        if (shared != null) {
            shared.dismiss();
        }
    }

    /** Ends the child JVMs. Calls in progress are cancelled. */
    @Override
    public synchronized void close() {
        closed = true;
        threads.close();
        for (ChildJvm child : new ChildJvm[] {shared, solitary}) {
            if (child != null) {
                child.kill();
            }
        }
    }
}
