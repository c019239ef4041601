package dev.tickpool.play.fight;

import java.util.List;

/**
 * The record of one tick. {@link FightRecord} says what counts of each part.
 *
 * @param lives those that are active at its end or were returned in it, in order of id
 */
public record TickRecord(
        long tick, List<ActorState> spawns, List<Hit> hits, List<ActorState> lives, WorldSnapshot world) {
    public record Hit(ActorState low, ActorState high) {}
}
