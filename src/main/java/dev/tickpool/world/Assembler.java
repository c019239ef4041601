package dev.tickpool.world;

import dev.tickpool.engine.spec.WorldSpec;

/** Builds worlds. One serves a whole process, from any thread, so that its worlds share compiled scripts. */
public final class Assembler {
    /** An assembler that needs no Spring application, and so refuses types with a bean. */
    public static Assembler standalone() {
        throw new UnsupportedOperationException();
    }

    /**
     * Prewarms the pools and spawns the actors.
     *
     * @throws Refusal if the spec contradicts itself
     * @throws ScriptError if a script does not load, or fails
     */
    public Simulation assemble(WorldSpec spec, RunOptions options) {
        throw new UnsupportedOperationException();
    }

    /** Whether this JVM compiles scripts, rather than interpreting them. */
    public boolean jit() {
        throw new UnsupportedOperationException();
    }
}
