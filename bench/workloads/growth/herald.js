import { Actor, world } from "tickpool";

/** In every tick it draws, logs, and adds to a metric of its own. */
export default class Herald extends Actor {
  onTick() {
    world.draw.circle(this, 4);
    console.log("here", this.id);
    world.metrics.add(`calls${this.id}`);
  }
}
