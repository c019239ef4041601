import { Actor, world } from "tickpool";

/** In every tick, finds the way to a random point that is `params.reach` away. */
export default class Scout extends Actor {
  onTick() {
    const { reach } = world.params;
    const angle = Math.random() * 2 * Math.PI;
    const to = { x: this.x + reach * Math.cos(angle), y: this.y + reach * Math.sin(angle) };
    if (world.findPath(this, to, { radius: 2, blockedBy: ["wall"] })) world.metrics.add("paths");
  }
}
