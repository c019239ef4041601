package dev.tickpool.bench;

import dev.tickpool.engine.spec.WorldSpec;
import dev.tickpool.scenario.Draft;
import dev.tickpool.scenario.Scenario;
import dev.tickpool.world.RunOptions;
import dev.tickpool.world.Simulation;
import java.util.function.BooleanSupplier;
import org.jspecify.annotations.Nullable;

/** A scenario's {@code ticks} in a world that was just built, and in one with the next seed the next time. */
final class NewWorlds implements Contestant {
    private final int ticks;
    private WorldSpec spec;
    private @Nullable Simulation world;

    NewWorlds(Draft draft) {
        Scenario scenario = draft.check();
        ticks = Math.toIntExact(scenario.ticks());
        spec = scenario.world();
    }

    @Override
    public void prepare() {
        if (world != null) {
            world.close();
        }
        spec = spec.withSeed(spec.seed() + 1);
        world = OneWorld.ASSEMBLER.assemble(spec, RunOptions.DEFAULT);
    }

    @Override
    public long run(BooleanSupplier goOn) {
        if (world == null) {
            return 0;
        }
        world.step(ticks);
        return ticks;
    }
}
