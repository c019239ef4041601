package dev.tickpool.bench;

import dev.tickpool.scenario.Draft;
import dev.tickpool.world.live.LiveWorld;
import dev.tickpool.world.live.StepRequest;
import java.time.Duration;
import java.util.concurrent.CompletableFuture;
import java.util.function.BooleanSupplier;

/** One-tick steps of one of the service's worlds, each acknowledged before the next is sent. There is no HTTP. */
final class Steps implements Contestant {
    private static final StepRequest ONE_TICK = new StepRequest(1, false, null);
    private static final StepRequest MANY_TICKS = new StepRequest(200, false, null);
    private static final Duration REHEARSAL = Duration.ofSeconds(75);

    private final LiveWorld world;

    Steps(Draft draft) {
        world = Service.worlds()
                .get(Service.worlds().create(draft.check()).join().id());
    }

    static Steps onCompiledScripts(Draft draft) {
        rehearse(draft);
        return new Steps(draft);
    }

    /**
     * Has a world of the service run long steps, which gets the scripts compiled. At the pace of one request or commit
     * a tick, the compiler would still be finding work after minutes.
     */
    static void rehearse(Draft draft) {
        var rehearsal = new Steps(draft);
        long start = System.nanoTime();
        while (System.nanoTime() - start < REHEARSAL.toNanos()) {
            rehearsal.world.step(MANY_TICKS, () -> true).join();
        }
        Service.worlds().delete(rehearsal.world.id()).join();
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
        return Contestant.repeat(goOn, () -> send().join());
    }

    CompletableFuture<String> send() {
        return world.step(ONE_TICK, () -> true);
    }
}
