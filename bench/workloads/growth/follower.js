import { Actor, world } from "tickpool";

/** Ticks after the actor that was spawned `params.stride` before it, or after the first one if that is 0. */
export default class Follower extends Actor {
  onSpawnFromPool() {
    const { stride } = world.params;
    const leader = world.get(stride ? Math.max(1, this.id - stride) : 1);
    if (leader) this.tick.addPrerequisite(leader);
    this.lifeSpan = 1 + Math.random();
  }

  onTick() {
    this.vx++;
  }
}
