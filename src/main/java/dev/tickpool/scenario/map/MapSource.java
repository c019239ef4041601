package dev.tickpool.scenario.map;

import dev.tickpool.text.Node;

/** Where a map's files come from. Paths start at the scenario's folder. */
public interface MapSource {
    /** The path of the file that this node names, in the file {@code from}. */
    String path(String from, Node named);

    /** Refuses at {@code named} if there is no such file. */
    String text(String path, Node named);
}
