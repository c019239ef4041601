import { Actor, world } from "tickpool";
import { scatter } from "../scatter.js";

/** Spreads `params.counts` actors of each type evenly over a square of `params.side`. */
export default class Field extends Actor {
  onSpawnFromPool() {
    let placed = 0;
    for (const [type, count] of Object.entries(world.params.counts)) {
      for (let i = 0; i < count; i++) world.spawn(type, scatter(++placed, world.params.side));
    }
  }
}
