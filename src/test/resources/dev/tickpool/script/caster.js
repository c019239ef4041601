// Asks random shape casts and overlaps of a changing crowd, and logs each answer that a model disagrees with. The
// model has no formula for a sweep: it measures between outlines, and searches that distance for the first touch.
import { Actor, world } from "tickpool";

const { actors, side } = world.params;
const dice = world.random("caster");
const CHANNELS = ["rock", "crate", "beam"];
const TYPES = { sphere: "Rock", box: "Crate", capsule: "Beam" };

const anyPlace = () => ({ x: dice.range(0, side), y: dice.range(0, side), z: dice.chance(0.3) ? dice.range(-9, 9) : 0 });

function anySizes(shape) {
  if (shape === "box") return { halfExtents: [dice.range(1, 9), dice.range(1, 9), dice.range(0, 30)] };
  return shape === "sphere" ? { radius: dice.range(1, 6) } : { radius: dice.range(0.5, 3), length: dice.range(1, 14) };
}

/** A shape as the corners of its core, seen from above, with that core's half height and the radius around it. */
function outline({ shape, radius, length, halfExtents }, angle, { x, y, z }) {
  if (shape === "box") {
    const [w, h, halfZ] = halfExtents;
    return { corners: [[x - w, y - h], [x + w, y - h], [x + w, y + h], [x - w, y + h]], z, halfZ, radius: 0 };
  }
  const turn = (angle * Math.PI) / 180;
  const end = shape === "capsule" ? [[x + length * Math.cos(turn), y + length * Math.sin(turn)]] : [];
  return { corners: [[x, y], ...end], z, halfZ: 0, radius };
}

/** Convex outlines are as far apart as their shadows on the best axis, which joins two corners or is an edge's normal. */
function levelGap(a, b) {
  const axes = [];
  for (const [x, y] of a) for (const [u, v] of b) axes.push([x - u, y - v]);
  for (const corners of [a, b]) {
    corners.forEach(([x, y], i) => {
      const [u, v] = corners[(i + 1) % corners.length];
      axes.push([y - v, u - x]);
    });
  }
  let best = 0;
  for (const [x, y] of axes) {
    let least = Infinity;
    let most = -Infinity;
    for (const p of a) for (const q of b) {
      const along = (p[0] - q[0]) * x + (p[1] - q[1]) * y;
      if (along < least) least = along;
      if (along > most) most = along;
    }
    if (x !== 0 || y !== 0) best = Math.max(best, Math.max(least, -most) / Math.sqrt(x * x + y * y));
  }
  return best;
}

function gap(a, b) {
  const height = Math.max(0, Math.abs(a.z - b.z) - a.halfZ - b.halfZ);
  return Math.hypot(levelGap(a.corners, b.corners), height) - a.radius - b.radius;
}

/** A gap closes no faster than the shape travels, so a step of that gap never passes the first touch. */
function firstTouch(outlineAfter, other, length) {
  for (let travelled = 0; travelled <= length; ) {
    const left = gap(outlineAfter(travelled), other);
    if (left < 1e-8) return travelled;
    travelled += left;
  }
  return Infinity;
}

export default class extends Actor {
  onSpawnFromPool() {
    for (let i = 0; i < actors; i++) this.add();
  }

  add() {
    const shape = dice.pick(Object.keys(TYPES));
    world.spawn(TYPES[shape], { ...anyPlace(), angle: dice.range(0, 360), speed: 5, collider: anySizes(shape) });
  }

  onTick() {
    for (let i = 0; i < 20; i++) {
      this.disturb();
      this.ask();
    }
  }

  crowd() {
    return Object.values(TYPES).flatMap((type) => world.all(type)).sort((a, b) => a.id - b.id);
  }

  disturb() {
    const crowd = this.crowd();
    Object.assign(dice.pick(crowd), anyPlace());
    dice.pick(crowd).collider.channel = dice.pick(CHANNELS);
    dice.pick(crowd).collisionEnabled = dice.chance(0.8);
    dice.pick(crowd).release();
    this.add();
  }

  ask() {
    const form = dice.pick(Object.keys(TYPES));
    const shape = { shape: form, ...anySizes(form), ...(form === "capsule" && { angle: dice.range(0, 360) }) };
    const kind = { channel: CHANNELS.filter(() => dice.chance(0.75)) };
    const from = anyPlace();
    const way = [dice.range(-40, 40), dice.range(-40, 40), dice.range(-4, 4)];
    const length = Math.hypot(...way);
    const placeAfter = (travelled) => {
      const [x, y, z] = way.map((part) => (part * travelled) / length);
      return { x: from.x + x, y: from.y + y, z: from.z + z };
    };
    const outlineAfter = (travelled) => outline(shape, shape.angle, placeAfter(travelled));
    const touches = this.crowd()
      .filter((actor) => actor.collisionEnabled && kind.channel.includes(actor.collider.channel))
      .map((actor) => ({ id: actor.id, after: firstTouch(outlineAfter, outline(actor.collider, actor.angle, actor), length) }));

    const inside = touches.filter(({ after }) => after === 0).map(({ id }) => id);
    const found = world.overlap(shape, from, kind).map(({ id }) => id);
    if (`${found}` !== `${inside}`) console.log(`overlap of a ${form}: ${found}, not ${inside}`);
    world.metrics.add("overlaps", inside.length);

    const first = touches.reduce((best, each) => (each.after < best.after ? each : best), { after: Infinity });
    const hit = world.shapeCast(shape, from, placeAfter(length), kind);
    world.metrics.add(hit === null ? "misses" : "hits");
    if (hit?.actor.id !== first.id) {
      console.log(`cast of a ${form}: ${hit?.actor.id}, not ${first.id}`);
    } else if (hit !== null) {
      const { x, y, z } = placeAfter(first.after);
      const error = Math.hypot(hit.distance - first.after, hit.x - x, hit.y - y, hit.z - z);
      if (!(error < 1e-5)) console.log(`cast of a ${form}: off by ${error}`);
    }
  }
}
