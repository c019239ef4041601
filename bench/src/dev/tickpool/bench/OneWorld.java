package dev.tickpool.bench;

import dev.tickpool.engine.report.PoolReport;
import dev.tickpool.scenario.Draft;
import dev.tickpool.world.Assembler;
import dev.tickpool.world.RunOptions;
import dev.tickpool.world.Simulation;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.BooleanSupplier;

/** A scenario stepped as {@code tickpool run} steps it, but with no end. */
final class OneWorld implements Contestant {
    static final Assembler ASSEMBLER = Assembler.standalone();

    private final Simulation world;

    OneWorld(Draft draft) {
        if (!ASSEMBLER.jit()) {
            throw new IllegalStateException("This JVM only interprets scripts, so its figures would mislead.");
        }
        world = ASSEMBLER.assemble(draft.check().world(), RunOptions.DEFAULT);
    }

    @Override
    public long run(BooleanSupplier goOn) {
        long before = world.tick();
        world.step(Integer.MAX_VALUE, goOn);
        return world.tick() - before;
    }

    @Override
    public Map<String, Double> counts() {
        var counts = new TreeMap<>(world.metrics());
        counts.put(
                "spawns",
                world.pools().stream().mapToDouble(PoolReport::spawned).sum());
        return counts;
    }
}
