package dev.tickpool.bench;

import dev.tickpool.scenario.Draft;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.function.BooleanSupplier;
import java.util.stream.Stream;

/** One-tick steps of sixteen worlds side by side, which can share commits. All are acknowledged before the next round. */
final class StepsAtOnce implements Contestant {
    private static final int WORLDS = 16;

    private final List<Steps> worlds;

    StepsAtOnce(Draft draft) {
        worlds = Stream.generate(() -> new Steps(draft)).limit(WORLDS).toList();
    }

    @Override
    public long run(BooleanSupplier goOn) {
        return WORLDS
                * Contestant.repeat(
                        goOn, () -> worlds.stream().map(Steps::send).toList().forEach(CompletableFuture::join));
    }
}
