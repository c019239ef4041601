package dev.tickpool.play.fight;

/**
 * What happens in a fight, told fact by fact. The digest hashes each as it comes, and a {@link LatestTick} keeps those
 * of one tick to be compared.
 */
interface FightRecord {
    /** Before its hooks ran. Only the id, the type and the place count. */
    void spawned(long tick, ActorState life);

    /** Two actors have touched, the one with the lower id first. Only their ids and places count. */
    void hit(long tick, ActorState low, ActorState high);

    /** As it is returned, before its hooks run; or as it is at the end of a tick that gets a snapshot. */
    void seen(long tick, ActorState life);

    /** Ends a tick that gets a snapshot, after each active life has been seen. */
    void snapshot(long tick, WorldSnapshot world);
}
