import { Actor, world } from "tickpool";

/** Feeds every rounding back into its path, so that one wrong bit soon changes the hash. */
export default class Brawler extends Actor {
  onSpawnFromPool() {
    this.x = Math.random() * 200 - 100;
    this.y = Math.random() * 200 - 100;
    this.start(this.fire());
  }

  onTick() {
    const rival = world.nearest(this, "Brawler") ?? this;
    const far = this.distanceTo(rival) + 1;
    const { exponent } = world.params;
    this.angle = this.angleTo(rival) + 80 * Math.sin(far) + Math.atan2(this.y, this.x) + Math.tan(world.time % 1);
    this.speed = 30 + Math.pow(far, exponent) / Math.exp(Math.log(far)) + (far / 9) ** 0.37 + Math.cbrt(far);
  }

  *fire() {
    for (;;) {
      yield 0.05 + Math.random() / 4;
      const shot = world.pool("shots").spawn({ x: this.x + 9, y: this.y, angle: this.angle, turnRate: 40 });
      shot?.after(0.3, () => (shot.speed *= Math.cos(shot.x)));
    }
  }

  onHit(shot) {
    world.metrics.add("damage", shot.speed + (Date.now() % 7));
    if (--this.hp > 0) return;
    this.release();
    const leader = world.nearest(this, "Brawler");
    world.spawn("Brawler").tick.addPrerequisite(leader);
  }
}
