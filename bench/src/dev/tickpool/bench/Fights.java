package dev.tickpool.bench;

import dev.tickpool.scenario.Draft;
import dev.tickpool.world.journal.Fork;
import java.util.Map;
import java.util.function.BooleanSupplier;
import java.util.function.Supplier;

/** Brings one world after another to the end of a fight, and deletes it. */
record Fights(Supplier<String> newWorld) implements Contestant {
    static Fights played(Draft draft) {
        return new Fights(() -> Steps.fight(draft));
    }

    /** A fork replays the whole journal, as a restart does. */
    static Fights replayed(Draft draft) {
        String original = Steps.fight(draft);
        var atTheEnd = new Fork(null, Map.of());
        return new Fights(() ->
                Service.worlds().fork(original, atTheEnd, () -> true).join().id());
    }

    @Override
    public long run(BooleanSupplier goOn) {
        return Contestant.repeat(
                goOn, () -> Service.worlds().delete(newWorld.get()).join());
    }
}
