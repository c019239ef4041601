// 200 tests of two seconds each.
import { world } from "tickpool";
import { always, beforeEach, expect, never, test, within } from "tickpool/test";

/** @import { AnyActor } from "tickpool" */

const CASES = Array.from({ length: 50 }, (_, i) => i);

/** @type {(x: number, y?: number) => AnyActor} */
const guardAt = (x, y = 0) => /** @type {AnyActor} */ (world.spawn("Guard", { x, y }));

beforeEach(() => {
  world.spawn("Player", { name: "player" });
  // A squad that patrols far away.
  for (let i = 0; i < 6; i++) guardAt(100 * i, 2000);
});

test.each(CASES)("a guard alerts another within half a second, case %i", function* (i) {
  guardAt(60);
  const other = guardAt(160 + 7 * i);
  never(() => other.hp <= 0);
  yield* within(0.5, () => other.mode === "chase");
  yield 2 - world.time;
  expect(other.x).toBeLessThan(160 + 7 * i - 100);
});

test.each(CASES)("a guard out of earshot stays on patrol, case %i", function* (i) {
  guardAt(60);
  const other = guardAt(600 + 10 * i);
  always(() => other.mode === "patrol");
  yield 2;
  expect(other.x).toBeCloseTo(600 + 10 * i);
});

test.each(CASES)("a guard chases at 80 units a second, case %i", function* (i) {
  const guard = guardAt(400 * Math.cos(i), 400 * Math.sin(i));
  guard.mode = "chase";
  yield 2;
  expect(Math.hypot(guard.x, guard.y)).toBeCloseTo(400 - 2 * 80);
});

test.each(CASES)("a guard dies of its third hit, case %i", function* (i) {
  const guard = guardAt(0, 300);
  for (const x of [-50, -200, -350]) world.spawn("Shot", { x: x - i, y: 300 });
  yield 1;
  expect(guard.hp).toBe(1);
  yield 1;
  expect(guard.active).toBe(false);
});
