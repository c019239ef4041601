package dev.tickpool.cli;

import dev.tickpool.world.Assembler;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.Supplier;

/** The process's one assembler. GraalJS takes about a second to start, so it does so on a thread of its own. */
final class ScriptEngine {
    private static final CompletableFuture<Assembler> ASSEMBLER = new CompletableFuture<>();
    private static final AtomicBoolean STARTED = new AtomicBoolean();
    private static final AtomicBoolean NOTICE_GIVEN = new AtomicBoolean();

    private ScriptEngine() {}

    static void start(Supplier<Assembler> assembler) {
        if (!STARTED.getAndSet(true)) {
            ASSEMBLER.completeAsync(
                    assembler,
                    task -> Thread.ofPlatform().name("engine-start").daemon().start(task));
        }
    }

    /** Waits for it to have started. */
    static Assembler assembler(Terminal terminal) {
        start(Assembler::standalone);
        return noticeIfInterpreted(ASSEMBLER.join(), terminal);
    }

    /** Says once that scripts are not compiled, unless the user asked for that. */
    static Assembler noticeIfInterpreted(Assembler assembler, Terminal terminal) {
        if (!assembler.jit() && !"off".equals(System.getenv("TICKPOOL_JIT")) && !NOTICE_GIVEN.getAndSet(true)) {
            terminal.warn("the JIT cannot run on this JVM, so scripts are interpreted: the same results, far slower."
                    + " A current Temurin or OpenJDK 25 can run it.");
        }
        return assembler;
    }
}
