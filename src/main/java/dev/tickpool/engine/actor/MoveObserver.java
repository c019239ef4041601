package dev.tickpool.engine.actor;

/** Sees each type's actors just before they move, a block at a time, while the block is in the processor's cache. */
public interface MoveObserver {
    /** This type is next, and the types not yet named have not moved. False if its blocks are of no interest. */
    boolean beforeType(ActorType type);

    /** The rows from {@code from} up to {@code to} are all active. */
    void beforeBlock(ActorType type, int from, int to);
}
