package dev.tickpool.tool.sweep;

import java.util.SplittableRandom;

/** A scenario whose rows follow from the seed by arithmetic: it rolls one die, and scores it {@code params.times}. */
public final class Dice {
    public static final String SCENARIO = """
            ticks: 3
            params: { times: 1, failOn: 0, note: fine }
            types:
              Die:
                source: <<onSpawnFromPool() {
                  const roll = 1 + Math.floor(Math.random() * 6);
                  if (roll === world.params.failOn) throw new Error("bad roll,\\n\\"six\\" <&> \\u0001");
                  world.metrics.set("score", roll * world.params.times);
                  world.metrics.add("rolled" + roll);
                  if (world.params.note !== "fine") world.stop(world.params.note);
                }>>
            actors: [{ type: Die }]
            """;

    private Dice() {}

    public static long roll(long seed) {
        return 1 + (long) (new SplittableRandom(seed).nextDouble() * 6);
    }
}
