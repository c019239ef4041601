package dev.tickpool.job;

import dev.tickpool.scenario.Scenario;
import dev.tickpool.world.Assembler;
import dev.tickpool.world.RunOptions;
import dev.tickpool.world.Simulation;
import dev.tickpool.world.Summary;

/** One scenario, run from its start to its end. */
public final class Run {
    private Run() {}

    /** Call it on a simulation thread. */
    public static Summary toEnd(Assembler assembler, Scenario scenario, RunOptions options) {
        try (Simulation world = assembler.assemble(scenario.world(), options)) {
            world.step(scenario.ticks());
            Summary summary = Summary.of(world, scenario.expect(), 0);
            summary.requirePaths();
            return summary;
        }
    }
}
