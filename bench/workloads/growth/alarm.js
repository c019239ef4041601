import { Actor, world } from "tickpool";

/** Keeps `params.timers` timers going and as many coroutines. */
export default class Alarm extends Actor {
  onSpawnFromPool() {
    for (let i = 0; i < world.params.timers; i++) {
      this.every(0.1 + Math.random(), () => this.after(1, () => {}).cancel());
      this.start(this.doze());
    }
  }

  *doze() {
    for (;;) yield Math.random();
  }
}
