package dev.tickpool.bench;

import dev.tickpool.scenario.Draft;
import dev.tickpool.world.live.LiveWorld;
import dev.tickpool.world.live.StepRequest;
import java.util.function.BooleanSupplier;

/** One-tick steps of one of the service's worlds, each acknowledged before the next is sent. There is no HTTP. */
final class Steps implements Contestant {
    private static final StepRequest ONE_TICK = new StepRequest(1, false, null);

    private final LiveWorld world;

    Steps(Draft draft) {
        world = Service.worlds()
                .get(Service.worlds().create(draft.check()).join().id());
    }

    /** A new world that has been stepped through a one-minute fight. */
    static String fight(Draft draft) {
        var steps = new Steps(draft);
        long[] left = {draft.check().ticks()};
        steps.run(() -> left[0]-- > 0);
        return steps.world.id();
    }

    @Override
    public long run(BooleanSupplier goOn) {
        return Contestant.repeat(goOn, () -> world.step(ONE_TICK, () -> true).join());
    }
}
