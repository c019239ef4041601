import { Actor, world } from "tickpool";

export default class Link extends Actor {
  /** @type {Actor} */
  leader = this;

  /** @param {{ leader: Actor }} args */
  onSpawnFromPool({ leader }) {
    this.leader = leader;
  }

  /** @param {Actor} leader */
  follow(leader) {
    if (world.params.ordered) {
      this.tick.removePrerequisite(this.leader);
      this.tick.addPrerequisite(leader);
    }
    this.leader = leader;
  }

  onTick() {
    const dx = this.leader.x - this.x;
    const dy = this.leader.y - this.y;
    const pull = 100 / (Math.sqrt(dx * dx + dy * dy) + 1);
    this.vx = dx * pull;
    this.vy = dy * pull;
  }
}
