package dev.tickpool.tool.size;

import static java.util.stream.Collectors.joining;

import dev.tickpool.tool.size.demand.Demand;
import dev.tickpool.tool.size.demand.Leak;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.function.LongFunction;
import org.jspecify.annotations.Nullable;

/** One pool's leaks over many plays. Its finding describes the play that leaked most. */
public final class LeakTally {
    private static final int SOURCES_NAMED = 3;

    private final Set<String> allSources = new LinkedHashSet<>();
    private @Nullable Leak worst;
    private long worstSeed;
    private int playsLeaking;
    private int neededWithout;

    void add(long seed, Demand demand) {
        Leak leak = demand.leak();
        neededWithout = Math.max(neededWithout, leak == null ? demand.peak() : leak.neededWithout());
        if (leak == null) {
            return;
        }
        playsLeaking++;
        leak.sources().stream()
                .flatMap(source -> Optional.ofNullable(source.where()).stream())
                .forEach(allSources::add);
        if (worst == null || leak.count() > worst.count()) {
            worst = leak;
            worstSeed = seed;
        }
    }

    /** The play that leaked most, if any did. */
    Optional<Long> worstSeed() {
        return worst == null ? Optional.empty() : Optional.of(worstSeed);
    }

    /** Replaces the worst play's leak with that of a second run, which judged each spawning line alone and may find none. */
    void retry(@Nullable Leak leak) {
        worst = leak;
        neededWithout = Math.max(neededWithout, leak == null ? 0 : leak.neededWithout());
    }

    /**
     * The finding, if there is one.
     *
     * @param nameOfPlay gives such as "seed 7"
     * @param noun what the plays are, as "seeds"
     */
    public List<SizeFinding> findings(LongFunction<String> nameOfPlay, int plays, String noun) {
        if (worst == null) {
            return List.of();
        }
        Double usual = worst.usualLife();
        String message = "Probable leak: " + worst.count() + (worst.count() == 1 ? " actor was" : " actors were")
                + " never returned in " + nameOfPlay.apply(worstSeed)
                + (usual == null
                        ? ", and no other ever was."
                        : String.format(Locale.ROOT, ", where the others lasted up to %.2f s.", usual))
                + sources(worst)
                + (usual == null ? "" : " Without the leak the pool would need about " + neededWithout + ".")
                + (plays == 1 ? "" : " It leaks in " + playsLeaking + " of " + plays + " " + noun + ".");
        return List.of(new SizeFinding(
                SizeFinding.Kind.PROBABLE_LEAK,
                worstSeed,
                worst.lastTick(),
                message,
                (long) worst.count(),
                worst.sources().getFirst().at(),
                usual == null ? null : neededWithout,
                worst.sources(),
                worst.oldest()));
    }

    private String sources(Leak leak) {
        var named =
                leak.sources().stream().filter(source -> source.where() != null).toList();
        String most = named.stream()
                .limit(SOURCES_NAMED)
                .map(source -> source.where() + " (" + source.count() + ")")
                .collect(joining(", "));
        var others = new LinkedHashSet<>(allSources);
        named.forEach(source -> others.remove(source.where()));
        return (named.isEmpty() ? "" : " Spawned by " + most + (named.size() > SOURCES_NAMED ? " and more." : "."))
                + (others.isEmpty()
                        ? ""
                        : others.stream().limit(SOURCES_NAMED).collect(joining(", ", " Other plays leak from ", ".")));
    }
}
