import { Actor, world } from "tickpool";
import { scatter } from "../scatter.js";

export default class Battle extends Actor {
  onSpawnFromPool() {
    const { side, shots, enemies } = world.params;
    let spawned = 0;
    this.every(0.01, () => {
      for (let i = 0; i < shots; i++) world.pool("shots").spawn(scatter(spawned++, side));
      for (let i = 0; i < enemies; i++) world.pool("enemies").spawn(scatter(spawned++, side));
    });
  }
}
