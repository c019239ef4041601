import { Actor, world } from "tickpool";
import { scatter } from "../scatter.js";

export default class Sky extends Actor {
  onSpawnFromPool() {
    for (let n = 0; n < 10000; n++) world.spawn("Moon", scatter(n, 1000));
    this.release();
  }
}
