import { Actor, world } from "tickpool";

/** Fires rings, each turned a little further than the last. */
export default class Boss extends Actor {
  turn = 0;

  onSpawnFromPool() {
    this.turn = 0;
    this.every(0.01, () => this.fire());
  }

  fire() {
    const bullets = world.pool("bullets");
    const count = world.params.volley;
    for (let i = 0; i < count; i++) {
      bullets.spawn({ x: this.x, y: this.y, angle: this.turn + (360 * i) / count });
    }
    this.turn = (this.turn + 1.7) % 360;
  }
}
