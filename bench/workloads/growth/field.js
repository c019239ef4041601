import { Actor, world } from "tickpool";
import { scatter } from "../scatter.js";

/** Even points alone lie in rows, between which a walker would see further the larger the field is. */
const nudge = () => (Math.random() - 0.5) * world.params.spacing * 0.7;

/** Spreads `params.counts` actors of each type evenly over a square of `params.side`. */
export default class Field extends Actor {
  onSpawnFromPool() {
    let placed = 0;
    for (const [type, count] of Object.entries(world.params.counts)) {
      for (let i = 0; i < count; i++) {
        const { x, y, angle } = scatter(++placed, world.params.side);
        world.spawn(type, { x: x + nudge(), y: y + nudge(), angle });
      }
    }
  }
}
