package dev.tickpool.world;

import dev.tickpool.engine.Subsystems;
import dev.tickpool.engine.World;
import dev.tickpool.engine.bean.Beans;
import dev.tickpool.engine.error.ScriptError;
import dev.tickpool.engine.pool.PoolPolicy;
import dev.tickpool.engine.spec.WorldSpec;
import dev.tickpool.script.Scripts;
import dev.tickpool.script.SharedEngine;

/** Builds worlds. One serves a whole process, from any thread, so that its worlds share compiled scripts. */
public final class Assembler {
    private final SharedEngine engine;
    private final Subsystems subsystems;
    private final Beans beans;

    public Assembler(Subsystems subsystems, Beans beans) {
        this(subsystems, beans, SharedEngine.Outlook.MANY_RUNS);
    }

    public Assembler(Subsystems subsystems, Beans beans, SharedEngine.Outlook outlook) {
        engine = new SharedEngine(outlook);
        this.subsystems = subsystems;
        this.beans = beans;
    }

    /** An assembler that needs no Spring application, and so refuses types with a bean. */
    public static Assembler standalone() {
        return new Assembler(Subsystems.standard(), Beans.NONE);
    }

    /** As {@link #standalone}, for a process that runs one world and ends. */
    public static Assembler forOneRun() {
        return new Assembler(Subsystems.standard(), Beans.NONE, SharedEngine.Outlook.ONE_RUN);
    }

    /**
     * Builds a world and starts it.
     *
     * @throws Refusal if the spec contradicts itself
     * @throws ScriptError if a script does not load, or fails
     */
    public Simulation assemble(WorldSpec spec, RunOptions options) {
        return start(prepare(spec, options));
    }

    /** As {@link #assemble}, for a world that keeps what its scripts draw. */
    public Simulation assembleToWatch(WorldSpec spec, RunOptions options) {
        Simulation world = prepare(spec, options);
        world.keepDrawings();
        return start(world);
    }

    private static Simulation start(Simulation world) {
        try {
            world.start();
            return world;
        } catch (RuntimeException e) {
            world.close();
            throw e instanceof ScriptError error ? error.withLog(world.logSince(0)) : e;
        }
    }

    /** An empty world, which can be given observers before it is {@link Simulation#start started}. */
    public Simulation prepare(WorldSpec spec, RunOptions options) {
        var world =
                new World(spec, new PoolPolicy(options.limits(), options.resize(), options.freshScripts()), subsystems);
        world.actors().skipIds(options.skippedIds());
        var scripts = new Scripts(
                switch (options.probes()) {
                    case NONE -> engine;
                    case TAPS -> engine.tapped();
                    case LINE_COUNTS -> engine.counting();
                },
                world);
        return new Simulation(world, scripts, new TypeLoader(world, scripts, beans));
    }

    /** Whether this JVM compiles scripts, rather than interpreting them. */
    public boolean jit() {
        return engine.compiles();
    }
}
