import { Actor, world } from "tickpool";
import { scatter } from "../scatter.js";

export default class Siege extends Actor {
  onSpawnFromPool() {
    const { side, towers, wave } = world.params;
    let spawned = 0;
    while (spawned < towers) world.spawn("Tower", scatter(spawned++, side));
    this.every(0.02, () => {
      for (let i = 0; i < wave; i++) world.spawn("Enemy", scatter(spawned++, side));
    });
  }
}
