import { Actor, world } from "tickpool";

export default class Coin extends Actor {
  value = 0;

  onHit() {
    world.metrics.add("score", this.value);
    this.release();
  }
}
