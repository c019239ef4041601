import { Actor, world } from "tickpool";

/** Walks to the point `params.stroll` to its right, or with no such param follows the first actor. */
export default class Walker extends Actor {
  onSpawnFromPool() {
    const { stroll } = world.params;
    const target = stroll ? { x: this.x + stroll, y: this.y } : world.get(1);
    if (target) world.navigate(this, target, { speed: 60, follow: !stroll });
  }
}
