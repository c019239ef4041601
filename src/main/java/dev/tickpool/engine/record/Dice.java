package dev.tickpool.engine.record;

import dev.tickpool.engine.actor.Holds;
import java.util.SortedMap;
import java.util.SplittableRandom;
import java.util.TreeMap;

/** A world's random numbers: the main stream, and named ones that no other draw disturbs. */
public final class Dice {
    /** One stream of SplitMix64. Its state is its seed and the count of its draws. */
    public final class Roller {
        private final SplittableRandom random;
        private long draws;

        private Roller(long streamSeed) {
            random = new SplittableRandom(streamSeed);
        }

        /** In [0, 1). */
        public double next() {
            holds.requireLife("drawing a random number");
            draws++;
            return random.nextDouble();
        }
    }

    private final SortedMap<String, Roller> named = new TreeMap<>();
    private final Holds holds;
    private final long seed;
    private final Roller main;

    public Dice(Holds holds, long seed) {
        this.holds = holds;
        this.seed = seed;
        main = new Roller(seed);
    }

    public Roller main() {
        return main;
    }

    public Roller named(String name) {
        return named.computeIfAbsent(
                name, _ -> new Roller(new Digest().add(seed).add(name).value()));
    }

    /**
     * A number for a package that draws while an object is created, as for the ids of a behaviour tree's nodes. Each object
     * gets the same ones, so it does not matter how many objects a pool makes, or when.
     */
    public double whileCreating() {
        return new SplittableRandom(new Digest()
                        .add(seed)
                        .add((long) holds.countCreationDraw())
                        .value())
                .nextDouble();
    }

    /** How many numbers each stream that was used has given: {@code random}, or {@code random.NAME} for a named one. */
    public SortedMap<String, Long> draws() {
        var draws = new TreeMap<String, Long>();
        named.forEach((name, stream) -> draws.put("random." + name, stream.draws));
        draws.put("random", main.draws);
        draws.values().removeIf(count -> count == 0);
        return draws;
    }

    public void addTo(Digest digest) {
        digest.add(seed).add(main.draws);
        named.forEach((name, stream) -> {
            if (stream.draws > 0) {
                digest.add(name).add(stream.draws);
            }
        });
    }
}
