import { Actor, world } from "tickpool";

/** Its tick interval is its time to reload. */
export default class Launcher extends Actor {
  range = 0;

  onTick() {
    world.draw.circle(this, this.range, { category: "ranges", duration: this.tick.interval });
    const target = world.nearest(this, "Creep");
    if (!target || this.distanceTo(target) > this.range) return;
    this.angle = this.angleTo(target);
    this.pool("missiles").spawn({ x: this.x, y: this.y, angle: this.angle, args: { target } });
  }
}
