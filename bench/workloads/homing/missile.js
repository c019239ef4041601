import { Actor, world } from "tickpool";

/** What the ten types share. Each steers in its own `onTick`. */
export default class Missile extends Actor {
  /** @type {Actor} */
  target = this;
  home = { x: 0, y: 0 };
  age = 0;

  /** @param {{ target: Actor }} args */
  onSpawnFromPool({ target }) {
    this.target = target;
    this.home = { x: this.x, y: this.y };
    this.age = 0;
  }

  strike() {
    world.metrics.add("hits");
    this.x = this.home.x;
    this.y = this.home.y;
    this.age = 0;
  }
}
