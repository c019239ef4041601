import { Actor, world } from "tickpool";

const KINDS = ["Rock", "Ship", { channel: "solid" }];

const below = (bound) => Math.floor(Math.random() * bound);
const pick = (choices) => choices[below(choices.length)];
const ids = (actors) => actors.map((actor) => actor?.id).join();

/** Whole coordinates make ties common, and now and then one lies far outside the crowd. */
function somewhere() {
  const side = world.params.side * (below(40) === 0 ? 1000 : 1);
  return { x: below(side) - 3, y: -below(side), z: below(4) === 0 ? below(side) : 0 };
}

/** The active actors in spawn order, kept apart from the world's own lists. */
const crowd = [];

function spawn() {
  crowd.push(world.spawn(pick(["Rock", "Ship"]), { ...somewhere(), vx: below(5) - 2, vy: below(5) - 2 }));
}

function disturb() {
  const index = below(crowd.length);
  const choice = below(6);
  if (choice === 0) Object.assign(crowd[index], somewhere());
  if (choice === 1) crowd[index].x += 1;
  if (choice === 2) crowd.splice(index, 1)[0].release();
  if (choice === 3) spawn();
}

function compare(point, radius, kind) {
  const others = crowd
    .filter((actor) => actor !== point && (kind.channel || actor.type === kind))
    .map((actor) => ({ actor, far: (actor.x - point.x) ** 2 + (actor.y - point.y) ** 2 + (actor.z - point.z) ** 2 }));
  const near = others.filter(({ far }) => far <= radius * radius).map(({ actor }) => actor);
  const nearest = others.reduce((best, other) => (other.far < best.far ? other : best), { far: Infinity }).actor;

  const expected = ids([nearest, ...near]);
  const actual = ids([world.nearest(point, kind), ...world.within(point, radius, kind)]);
  if (actual !== expected) console.log(`within ${radius} of ${point.x}, ${point.y}: ${actual}, not ${expected}`);
  world.metrics.add("found", near.length);
}

/** Logs each query whose answer differs from a plain search's. */
export default class Searcher extends Actor {
  onSpawnFromPool() {
    while (crowd.length < world.params.actors) spawn();
  }

  onTick() {
    for (let query = 0; query < 30; query++) {
      const radius = pick([0, 1, 5, below(world.params.side / 4), world.params.side, Infinity]);
      const point = below(2) === 0 ? pick(crowd) : somewhere();
      const kind = pick(KINDS);
      compare(point, radius, kind);
      // Enough queries in a row for the world to find an index worth building.
      for (let i = 0; i < 10; i++) world.nearest(point, kind);
      disturb();
    }
  }
}
