// The script's half of the model test. Model.java does the same with the same random numbers, and logs the same lines.
import { Actor, Component, world } from "tickpool";

const GROUPS = ["prePhysics", "duringPhysics", "postPhysics", "postUpdateWork"];
const TYPES = ["A", "B", "C"];
const POOLS = 4;
const MAX_NESTING = 3;

const below = (bound) => Math.floor(Math.random() * bound);
const rank = (id, part) => (id * 37 + part * 11) % 23;

let nesting = 0;

function anyActor() {
  const actors = TYPES.flatMap((type) => world.all(type)).sort((a, b) => a.id - b.id);
  return actors[below(actors.length)];
}

function anyTicker() {
  const actor = anyActor();
  const part = below(2) === 1 && actor?.type === "B" ? 1 : 0;
  return actor && { rank: rank(actor.id, part), it: part ? actor.component("part") : actor };
}

function spawn() {
  const actor = world.pool(`p${below(POOLS)}`).spawn();
  if (!actor) console.log("refused");
}

function link(add) {
  const [dependent, prerequisite] = [anyTicker(), anyTicker()];
  if (!dependent) return;
  if (!add) dependent.it.tick.removePrerequisite(prerequisite.it);
  else if (dependent.rank > prerequisite.rank) dependent.it.tick.addPrerequisite(prerequisite.it);
}

function configure(key, value) {
  const ticker = anyTicker();
  if (ticker) ticker.it.tick[key] = value;
}

function act(actor) {
  const choice = below(16);
  if (choice < 4) spawn();
  else if (choice < 5) actor.release();
  else if (choice < 6) anyActor()?.release();
  else if (choice < 11) link(true);
  else if (choice < 12) link(false);
  else if (choice < 13) configure("group", GROUPS[below(4)]);
  else if (choice < 14) configure("enabled", below(3) > 0);
  else if (choice < 15) actor.after(below(3) / 10, () => meddle(actor, `timer ${actor.id}`));
  else if (actor.active) actor.lifeSpan = below(4) / 10;
}

function meddle(actor, line) {
  console.log(line);
  if (nesting === MAX_NESTING) return;
  nesting++;
  while (below(5) < 2) act(actor);
  nesting--;
}

export class Meddler extends Actor {
  onSpawnFromPool() {
    meddle(this, `spawn ${this.id} in ${this.poolIndex}`);
  }

  onReturnToPool(cause) {
    if (cause !== "prewarm") meddle(this, `return ${this.id} ${cause}`);
  }

  onTick(dt) {
    meddle(this, `tick ${this.id} after ${Math.round(dt * 10)}`);
  }
}

export class Part extends Component {
  onTick(dt) {
    meddle(this.owner, `tick ${this.owner.id}.part after ${Math.round(dt * 10)}`);
  }
}
