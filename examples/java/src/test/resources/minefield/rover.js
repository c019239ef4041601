import { Actor, world } from "tickpool";

export default class Rover extends Actor {
  onSpawnFromPool() {
    this.every(1, () => world.spawn("Mine", { x: this.x + world.params.lead }));
  }
}
