import { Actor, world } from "tickpool";
import { cellPicker } from "./cells.js";

export default class Seeker extends Actor {
  anyCell = cellPicker(world.map, world.random("queries"));
  options = { radius: world.params.radius, blockedBy: ["wall"] };

  onTick() {
    for (let left = world.params.queries; left > 0; left--) {
      if (world.findPath(this.anyCell(), this.anyCell(), this.options)) world.metrics.add("found", 1);
    }
  }
}
