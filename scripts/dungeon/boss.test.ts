import { Coroutine, world } from "tickpool";
import { always, beforeEach, describe, expect, test, within } from "tickpool/test";
import type Boss from "./boss";
import { zoneNamed } from "./level";
import { dismissGuards, heroAt, NO_BOT } from "./stage";

let boss: Boss;

/** Fires a bolt at the boss from that many degrees off its facing, and waits until it has hit. */
function* shootFrom(degrees: number): Coroutine<void> {
  const angle = boss.angle + degrees;
  const radians = (angle * Math.PI) / 180;
  const from = { x: boss.x + 50 * Math.cos(radians), y: boss.y + 50 * Math.sin(radians) };
  const { id } = world.spawn("Bolt", { ...from, angle: angle + 180 })!;
  yield* within(0.2, () => !world.get(id));
}

describe("the boss", NO_BOT, () => {
  beforeEach(() => {
    dismissGuards();
    boss = world.find<Boss>("boss")!;
  });

  test.each([
    ["shield", 0, 0],
    ["torso", 1, 90],
    ["tail", 3, 180],
  ])("hit on its %s takes %d, whichever way it faces", function* (_part, damage, degrees) {
    boss.angle = 35;
    yield* shootFrom(degrees);
    expect(boss.hp).toBe(40 - damage);
  });

  test("sleeps until the hero is in the lair", function* () {
    // The lair begins at x = 608, and the hero's radius is 8.
    heroAt(599, -60);
    yield 2;
    expect(boss).toMatchObject({ x: 784, y: -160, angle: -180 });
    heroAt(601, -60);
    yield* within(1.1, () => boss.pool("shards").spawned === 5);
  });

  test("walks and turns at half its pace after two bolts", function* () {
    yield* shootFrom(0);
    yield* shootFrom(0);
    heroAt(784, -420);
    yield 0.1;
    const { y, angle } = boss;
    yield 1;
    expect(y - boss.y).toBeCloseTo(30 / 2);
    expect(boss.angle - angle).toBeCloseTo(90 / 2);
  });

  test("is frozen by four bolts, and can still be hurt", function* () {
    heroAt(784, -420);
    for (let bolt = 0; bolt < 4; bolt++) yield* shootFrom(0);
    const { x, y, angle } = boss;
    always(() => expect(boss).toMatchObject({ x, y, angle }));
    yield* shootFrom(180);
    yield 2;
    expect(boss.hp).toBe(40 - 3);
    expect(boss.pool("shards").spawned).toBe(0);
  });

  test("has thawed three seconds after it froze", function* () {
    for (let bolt = 0; bolt < 4; bolt++) yield* shootFrom(0);
    // The first of the bolts hit under 0.2 s before the last.
    yield 2.8;
    expect(world.timeScale(boss)).toBe(0);
    yield* within(0.2, () => world.timeScale(boss) === 1);
  });

  test("bars the exit until it dies, and takes its hitboxes along", function* () {
    const exit = zoneNamed("exit");
    heroAt(exit.x, exit.y);
    yield 0.5;
    boss.hurt(40);
    expect(world.all({ channel: "hitbox" })).toEqual([]);
    yield* within(0.1, () => world.stopped === "escaped");
  });
});
