// workloads/guards/guards.test.js for Vitest. To be fair to Phaser, one game serves all the tests, and only its physics
// is stepped.
import { afterEach, beforeEach, expect, test } from "vitest";
import { arcade, Flock } from "../peers/phaser.js";
import { Guard } from "./guard.js";

const CASES = Array.from({ length: 50 }, (_, i) => i);
const PLAYER = { x: 0, y: 0 };

const { physics, step } = await arcade(false);
/** @type {Guard[]} */
let guards;
/** @type {Flock} */
let bodies;
/** @type {Flock} */
let shots;

/** @type {(x: number, y?: number) => Guard} */
function guardAt(x, y = 0) {
  const guard = new Guard(bodies.spawn(x, y, 0, 0));
  guards.push(guard);
  return guard;
}

/** @type {(seconds: number, afterEachTick?: () => void) => void} */
function play(seconds, afterEachTick) {
  for (let tick = 0; tick < 60 * seconds; tick++) {
    for (const guard of guards) if (guard.image.active) guard.update(physics, PLAYER, guards);
    step();
    afterEachTick?.();
  }
}

/** @type {(holds: boolean) => void} a check at each tick, for which `expect` would be slow */
function check(holds) {
  if (!holds) throw new Error("the condition no longer holds");
}

beforeEach(() => {
  guards = [];
  bodies = new Flock(physics, { collider: { radius: 8 } });
  shots = new Flock(physics, { collider: { radius: 2 } });
  physics.add.overlap(shots.group, bodies.group, (/** @type {any} */ shot, /** @type {any} */ body) => {
    shots.release(shot);
    body.getData("guard").hit();
  });
  for (let i = 0; i < 6; i++) guardAt(100 * i, 2000);
});

afterEach(() => {
  for (const collider of physics.world.colliders.getActive()) collider.destroy();
  for (const { group } of [bodies, shots]) group.destroy(true);
});

test.each(CASES)("a guard alerts another within half a second, case %i", (/** @type {number} */ i) => {
  guardAt(60);
  const other = guardAt(160 + 7 * i);
  play(0.5, () => check(other.hp > 0));
  expect(other.mode).toBe("chase");
  play(1.5, () => check(other.hp > 0));
  expect(other.image.x).toBeLessThan(160 + 7 * i - 100);
});

test.each(CASES)("a guard out of earshot stays on patrol, case %i", (/** @type {number} */ i) => {
  guardAt(60);
  const other = guardAt(600 + 10 * i);
  play(2, () => check(other.mode === "patrol"));
  expect(other.image.x).toBeCloseTo(600 + 10 * i);
});

test.each(CASES)("a guard chases at 80 units a second, case %i", (/** @type {number} */ i) => {
  const guard = guardAt(400 * Math.cos(i), 400 * Math.sin(i));
  guard.mode = "chase";
  play(2);
  expect(Math.hypot(guard.image.x, guard.image.y)).toBeCloseTo(400 - 2 * 80);
});

test.each(CASES)("a guard dies of its third hit, case %i", (/** @type {number} */ i) => {
  const guard = guardAt(0, 300);
  for (const x of [-50, -200, -350]) shots.spawn(x - i, 300, 300, 0);
  play(1);
  expect(guard.hp).toBe(1);
  play(1);
  expect(guard.image.active).toBe(false);
});
