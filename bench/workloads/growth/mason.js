import { Actor, world } from "tickpool";
import { scatter } from "../scatter.js";

/** Knocks down one wall in every tick, and builds another. */
export default class Mason extends Actor {
  /** @type {Actor | null} */
  wall = null;

  onTick() {
    this.wall?.release();
    this.wall = world.spawn("Wall", scatter(-world.tick, world.params.side / 4));
  }
}
