import { world } from "tickpool";
import { describe, expect, never, test, within } from "tickpool/test";

/** @import { AnyActor, SpawnOptions } from "tickpool" */

/** @type {(type: string, options?: SpawnOptions) => AnyActor} */
const spawn = (type, options) => /** @type {AnyActor} */ (world.spawn(type, options));

/** @type {(x: number, y?: number) => AnyActor} */
const standingCreep = (x, y = 0) => spawn("Creep", { x, y, fields: { pace: 0 } });

const SHORT_ROAD = [
  { x: 0, y: 0 },
  { x: 60, y: 0 },
  { x: 60, y: 60 },
];

describe("on a short road", { set: { actors: [], "params.road": SHORT_ROAD } }, () => {
  test("a creep turns the corner, and breaches at the end", function* () {
    const creep = spawn("Creep");
    yield 1.5;
    expect(creep.x).toBeCloseTo(60);
    // It takes a tick to see that it has reached each corner.
    yield* within(0.5 + 2 / 60, () => world.stopped === "breached");
  });

  test("frost halves a creep's pace", function* () {
    spawn("FrostTower");
    const creep = spawn("Creep");
    yield 0.5;
    expect(creep.speed).toBeCloseTo(60 / 2);
  });

  test("a launcher holds its fire beyond its range of 230", function* () {
    const missiles = spawn("Launcher").pool("missiles");
    const creep = standingCreep(231);
    yield 1;
    expect(missiles.spawned).toBe(0);
    creep.x = 230;
    yield* within(0.5, () => missiles.spawned === 1);
  });

  test("a missile's splash reaches 30 from where it hits", function* () {
    // It hits at x = 89, where its radius of 3 meets the creep's of 8.
    const [target, near, far] = [standingCreep(100), standingCreep(89, 29), standingCreep(89, -31)];
    never(() => far.hp < 30);
    spawn("Missile", { args: { target } });
    yield* within(1, () => target.hp === 30 - 15);
    expect(near.hp).toBe(30 - 15);
  });

  test("a missile whose target dies finds another", function* () {
    const [target, other] = [standingCreep(200), standingCreep(0, 200)];
    spawn("Missile", { args: { target } });
    yield 0.1;
    target.hurt(30);
    yield* within(2, () => other.hp < 30);
  });
});

test("the towers hold a wave", { set: { "params.waves": 1 }, seeds: "1..5", timeLimit: 30 }, function* () {
  yield* within(30, () => world.stopped === "held");
  expect(world.pool("creeps").returned).toBe(12);
});
