import { world } from "tickpool";
import { always, beforeEach, describe, expect, never, test, within } from "tickpool/test";

/** @import { AnyActor, SpawnOptions } from "tickpool" */

/** @type {(type: string, options?: SpawnOptions) => AnyActor} */
const spawn = (type, options) => /** @type {AnyActor} */ (world.spawn(type, options));

describe("the player", { set: { actors: [] } }, () => {
  /** @type {AnyActor} */
  let player;

  beforeEach(() => {
    player = spawn("Player", { name: "player", y: -120 });
    // Any input switches the autopilot off.
    world.input = { fire: false };
  });

  const shootAtPlayer = () => spawn("EnemyShot", { x: player.x, y: player.y + 10, angle: -90 });

  test("flies at 180 units a second, and stops at the field's edge", function* () {
    // It may go one tick's move, of 3 units, past the edge.
    always(() => player.x <= 220 + 3);
    world.input = { right: true };
    yield 1;
    expect(player.x).toBeCloseTo(180);
    yield* within(0.5, () => player.vx === 0);
  });

  test("is shielded for two seconds after a hit", function* () {
    shootAtPlayer();
    yield* within(0.1, () => player.lives === 4);
    yield 1.8;
    shootAtPlayer();
    yield 0.2;
    expect(player.lives).toBe(4);
    shootAtPlayer();
    yield* within(0.1, () => player.lives === 3);
  });

  test("loses with its last life", function* () {
    player.lives = 1;
    shootAtPlayer();
    yield* within(0.1, () => world.stopped === "defeat");
  });

  test("dodges a shot on autopilot", function* () {
    world.input = {};
    never(() => player.lives < 5);
    spawn("EnemyShot", { y: 0, angle: -90 });
    yield 1;
  });
});

describe("a bee", { set: { actors: [] } }, () => {
  test("dies of its third hit", function* () {
    const bee = spawn("Bee");
    for (const alive of [true, true, false]) {
      spawn("PlayerShot", { y: -15, angle: 90 });
      yield;
      expect(bee.active).toBe(alive);
    }
  });

  test("fires one to three shots, and then dives", { seeds: "1..20" }, function* () {
    spawn("Player", { name: "player", y: -150 });
    world.input = { fire: false };
    const bee = spawn("Bee", { y: 100 });
    // It waits at most 1.6 s after each shot.
    yield* within(3 * 1.6, () => bee.speed > 0);
    expect([1, 2, 3]).toContain(world.pool("enemyShots").spawned);
    expect(bee.vy).toBeCloseTo(-170);
  });
});

test("the boss fires 100 volleys a second", { set: { actors: [{ type: "Boss" }], "params.ways": 3 } }, function* () {
  yield 0.5;
  expect(world.pool("enemyShots").spawned).toBe(50 * 3);
});

test("the fight ends when time is up", { set: { "params.duration": 1 } }, function* () {
  yield* within(1, () => world.stopped === "timeUp");
  expect(world.tick).toBe(60);
});
