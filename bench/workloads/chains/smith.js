import { Actor, world } from "tickpool";
import { scatter } from "../scatter.js";

/** Forges the chains, leads their heads round a circle, and keeps relinking them. */
export default class Smith extends Actor {
  /** @type {import("./link.js").default[][]} by depth, then by chain */
  rows = [];
  changed = 0;

  onSpawnFromPool() {
    const { chains, depth } = world.params;
    this.rows = Array.from({ length: depth }, () => []);
    this.changed = 0;
    for (let chain = 0; chain < chains; chain++) {
      for (let row = 0; row < depth; row++) {
        /** @type {import("./link.js").default | null} */
        const link = world.spawn("Link", { ...scatter(chain * depth + row, 1000), args: { leader: this } });
        if (!link) return;
        if (row > 0) link.follow(this.rows[row - 1][chain]);
        this.rows[row].push(link);
      }
    }
  }

  onTick() {
    const { chains, depth, changes } = world.params;
    this.vx = -300 * Math.sin(world.time);
    this.vy = 300 * Math.cos(world.time);
    for (let i = 0; i < changes; i++) {
      const row = 1 + (this.changed++ % (depth - 1));
      const leader = this.rows[row - 1][Math.floor(Math.random() * chains)];
      this.rows[row][Math.floor(Math.random() * chains)].follow(leader);
    }
    world.metrics.add("changes", changes);
  }
}
