import { Actor, world } from "tickpool";

const RADIUS = 380;

/** Raises zombies on a circle around itself. */
export default class Graveyard extends Actor {
  onSpawnFromPool() {
    this.every(1 / world.params.zombiesPerSecond, () => {
      const radians = world.random("graves").range(0, 2 * Math.PI);
      world.spawn("Zombie", { x: this.x + RADIUS * Math.cos(radians), y: this.y + RADIUS * Math.sin(radians) });
    });
  }
}
