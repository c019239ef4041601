package dev.tickpool.bench;

import dev.tickpool.engine.spec.WorldSpec;
import dev.tickpool.scenario.Draft;
import dev.tickpool.world.RunOptions;
import dev.tickpool.world.Simulation;
import java.util.function.BooleanSupplier;
import org.jspecify.annotations.Nullable;

/** The first ticks of a world that was just built, and of another the next time. */
final class NewWorlds implements Contestant {
    private static final int TICKS = 60;

    private final WorldSpec spec;
    private @Nullable Simulation world;

    NewWorlds(Draft draft) {
        spec = draft.check().world();
    }

    @Override
    public void prepare() {
        if (world != null) {
            world.close();
        }
        world = OneWorld.ASSEMBLER.assemble(spec, RunOptions.DEFAULT);
    }

    @Override
    public long run(BooleanSupplier goOn) {
        if (world == null) {
            return 0;
        }
        world.step(TICKS);
        return TICKS;
    }
}
