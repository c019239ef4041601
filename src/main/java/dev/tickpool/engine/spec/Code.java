package dev.tickpool.engine.spec;

import org.jspecify.annotations.Nullable;

/** Where the behaviour of an actor or a component comes from. */
public sealed interface Code {
    /** The default export of the module at {@code path} in the world's files. */
    record ScriptFile(String path) implements Code {}

    /**
     * The default export of a module that is written in place. Its imports are relative to the root of the files.
     *
     * @param label the script's name in errors
     */
    record ScriptText(String label, String text) implements Code {}

    /** A prototype bean that implements {@code Poolable}. */
    record Bean(String name) implements Code {}

    /**
     * The BulletML document at {@code path} in the world's files.
     *
     * @param pool the world pool that its bullets come from
     * @param target the name of the actor that it aims at
     */
    record Pattern(String path, String pool, @Nullable String target, double rank) implements Code {}
}
