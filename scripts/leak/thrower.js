import { Actor, world } from "tickpool";

export default class Thrower extends Actor {
  onSpawnFromPool() {
    this.start(this.throwGrenades());
  }

  *throwGrenades() {
    for (;;) {
      world.spawn("Grenade", { x: this.x, y: this.y });
      yield 1;
    }
  }
}
