import { Actor } from "tickpool";

export default class Spark extends Actor {
  trail = new Float64Array(8);
  age = 0;

  onSpawnFromPool() {
    this.trail.fill(0);
    this.age = 0;
    this.after(0.25, () => (this.speed /= 2));
  }

  onTick() {
    this.trail[this.age++ % this.trail.length] = this.x;
  }
}
