import { Actor, world } from "tickpool";

const below = (bound) => Math.floor(Math.random() * bound);
const pick = (choices) => choices[below(choices.length)];
const coordinate = () => below(400) - 200;
const lifeSpan = () => pick([0.5, 0.5, 0.5, 0, 0.1, Math.random()]);

const renew = (shot) => (shot.lifeSpan = lifeSpan());
const CHANGES = [
  (shot) => shot.release(),
  (shot) => (shot.x = coordinate()),
  (shot) => (shot.vy = coordinate()),
  (shot) => (shot.vz = below(3) - 1),
  (shot) => (shot.angle = coordinate()),
  (shot) => (shot.speed = below(200)),
  renew,
  (shot) => (shot.collisionEnabled = below(2) === 0),
  (shot) => (shot.collider.radius = below(20)),
  (shot) => shot.after(0.2, () => (shot.y = 0)),
  (shot) => world.metrics.add("near", world.within(shot, 60, "Shot").length),
];

/** Spawns and changes shots at random, and logs one that outlives its life span. */
export default class Juggler extends Actor {
  ids = [];
  dueTicks = new Map();

  onSpawnFromPool() {
    this.every(0.05, () => this.juggle());
  }

  onTick() {
    this.juggle();
    for (const [id, due] of this.dueTicks) {
      if (due >= world.tick) continue;
      if (world.get(id)) console.log(`${id} outlived tick ${due}`);
      this.dueTicks.delete(id);
    }
  }

  juggle() {
    for (let i = below(8); i > 0; i--) {
      const options = { x: coordinate(), y: coordinate(), angle: coordinate(), lifeSpan: lifeSpan() };
      const shot = world.spawn("Shot", options);
      this.ids.push(shot.id);
      this.expectEnd(shot);
    }
    for (let i = 0; i < 4; i++) {
      const shot = world.get(this.ids.at(-1 - below(100)));
      if (!shot) continue;
      const change = pick(CHANGES);
      change(shot);
      if (change === renew) this.expectEnd(shot);
    }
  }

  expectEnd({ id, lifeSpan }) {
    this.dueTicks.set(id, lifeSpan === 0 ? Infinity : world.tick + Math.ceil(lifeSpan * 10));
  }
}
