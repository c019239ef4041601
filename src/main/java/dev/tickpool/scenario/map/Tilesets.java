package dev.tickpool.scenario.map;

import dev.tickpool.text.InputError;
import java.util.Collections;
import java.util.NavigableMap;
import java.util.function.Function;

/** The tilesets of a map or a template, each under the first of the numbers by which that file names its tiles. */
record Tilesets(NavigableMap<Integer, Tileset> byFirstGid) {
    static final Tilesets NONE = new Tilesets(Collections.emptyNavigableMap());

    /** The top four bits of a gid are flags, the last of which only hexagonal maps use. */
    private static final int NUMBER_BITS = 0x0FFF_FFFF;

    static boolean isEmpty(int gid) {
        return (gid & NUMBER_BITS) == 0;
    }

    /** @param error is given the words that follow the name of what uses the tile */
    FlippedTile tile(int gid, Function<String, InputError> error) {
        int number = gid & NUMBER_BITS;
        var entry = byFirstGid.floorEntry(number);
        Tileset.Tile tile = entry == null ? null : entry.getValue().tile(number - entry.getKey());
        if (entry == null || tile == null) {
            throw error.apply("uses the tile " + number + ", which no tileset has");
        }
        return new FlippedTile(entry.getValue(), tile, gid < 0, gid << 1 < 0, gid << 2 < 0);
    }
}
