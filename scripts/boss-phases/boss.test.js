import { world } from "tickpool";
import { until } from "tickpool/patterns";
import { always, describe, expect, never, test, within } from "tickpool/test";

/** A boss with nobody to fight, so that only the test takes its health. */
const ALONE = { set: { actors: [] } };

/** @returns {import("tickpool").AnyActor} */
const spawnBoss = () => /** @type {any} */ (world.spawn("Boss", { y: 150 }));

describe("the boss", ALONE, () => {
  test("opens with a ring of 24 each second", function* () {
    spawnBoss();
    expect(world.pool("orbs").spawned).toBe(24);
    yield 2.5;
    expect(world.pool("orbs").spawned).toBe(3 * 24);
  });

  test("turns each ring by half the gap between two orbs", function* () {
    spawnBoss();
    yield 1;
    const orbs = world.all("Orb");
    expect(orbs[24].angle - orbs[0].angle).toBeCloseTo(360 / 24 / 2);
  });

  test("keeps its needles until it has lost a third of its health", function* () {
    world.spawn("Player", { name: "player", x: 300, angle: 0 });
    const boss = spawnBoss();
    boss.hp = 201;
    yield 1;
    expect(world.pool("needles").spawned).toBe(0);
    boss.hp = 200;
    yield* within(0.1, () => world.pool("needles").spawned === 5);
  });

  test("makes its last stand with two lasers", function* () {
    spawnBoss().hp = 100;
    yield* within(0.1, () => world.pool("lasers").active === 2);
    always(() => world.pool("lasers").active === 2);
    never(() => world.pool("needles").active > 0);
    yield 2;
  });
});

test("the player wins with its 300th shot", { timeLimit: 31 }, function* () {
  yield* until(() => world.stopped);
  expect(world.stopped).toBe("victory");
  // Shot n is fired in tick 6n, and lands 27 ticks later.
  expect(world.tick).toBe(6 * 300 + 27);
  expect(world.pool("lasers").active).toBe(0);
});
