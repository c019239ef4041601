package dev.tickpool.engine.path;

import dev.tickpool.engine.actor.Types;
import dev.tickpool.engine.path.ground.Footprint;
import dev.tickpool.engine.query.Kind;
import java.util.LinkedHashMap;
import java.util.List;

/** The levels that were last asked for, one for each footprint and list of channels. */
public final class Levels {
    /** Each holds a graph of the whole map, so a script that asks for ever new radii must not keep them all. */
    private static final int MOST_KEPT = 16;

    private record Key(Footprint footprint, List<String> channels) {}

    private final Types types;
    private final LinkedHashMap<Key, Level> byUse = new LinkedHashMap<>(MOST_KEPT, 0.75f, /* accessOrder= */ true);

    public Levels(Types types) {
        this.types = types;
    }

    /** It has yet to be {@link Level#update updated}. */
    public Level of(Footprint footprint, List<String> channels) {
        Level level = byUse.computeIfAbsent(
                new Key(footprint, channels), _ -> new Level(footprint, Kind.ofChannels(types, channels)));
        if (byUse.size() > MOST_KEPT) {
            byUse.pollFirstEntry();
        }
        return level;
    }
}
