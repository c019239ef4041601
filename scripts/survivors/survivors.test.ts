import { Actor, SpawnOptions, world } from "tickpool";
import { always, describe, expect, never, test, within } from "tickpool/test";
import Bot from "./bot";
import Enemy from "./enemy";

const spawn = <T extends Actor = Enemy>(type: string, options?: SpawnOptions): T => world.spawn<T>(type, options)!;

describe("in an empty room", { set: { actors: [] } }, () => {
  // An arrow deals 3 and throws back at 60 / weight; health and weight are in enemies.csv.
  test.each([
    ["Bat", 4 - 3, 60 / 1],
    ["Ghoul", 9 - 3, 60 / 2],
    ["Ogre", 40 - 3, 60 / 6],
  ])("an arrow hurts and throws back the %s", function* (type, hp, speed) {
    const enemy = spawn(type, { x: 50 });
    spawn("Arrow");
    yield* within(0.1, () => enemy.hp === hp);
    expect(enemy.vx).toBeCloseTo(speed);
  });

  test("an arrow pierces three enemies", function* () {
    const ogres = [50, 100, 150, 200].map((x) => spawn("Ogre", { x }));
    spawn("Arrow");
    yield 1;
    expect(ogres.map((ogre) => ogre.hp)).toEqual([37, 37, 37, 40]);
  });

  test("an arrow breaks on a wall", function* () {
    spawn("Wall", { x: 100 });
    const arrow = spawn("Arrow");
    yield* within(0.2, () => !arrow.active);
  });

  test("a wall stops an enemy", function* () {
    spawn("Orbit", { name: "hero" });
    spawn("Wall", { x: 100 });
    const bat = spawn("Bat", { x: 200 });
    // The wall ends at 125, and the bat's radius is 6.
    always(() => bat.x > 130.99);
    yield 1;
    expect(bat.x).toBeCloseTo(131);
  });

  test("the bot shoots no arrow at what a wall hides", function* () {
    const bot = spawn<Bot>("Hero");
    spawn("Wall", { x: 100 });
    spawn("Ogre", { x: 200 });
    yield 0.5;
    expect(bot.pool("arrows").spawned).toBe(0);
    spawn("Ogre", { y: 250 });
    yield* within(0.4, () => bot.pool("arrows").spawned === 1);
  });

  test("the bot backs away from an enemy", function* () {
    const bot = spawn<Bot>("Hero", { name: "hero" });
    spawn("Ogre", { x: 40 });
    never(() => bot.hp < 100);
    yield* within(1, () => bot.x < -30);
  });
});

test("each row of waves.csv starts on time", { set: { actors: [{ type: "Waves" }] }, seeds: "1..3" }, function* () {
  yield 4.9;
  // A bat every 0.25 s, from the first tick on.
  expect(world.pool("bats").spawned).toBe(20);
  expect(world.pool("ghouls").spawned).toBe(0);
  yield* within(0.1, () => world.pool("ghouls").spawned === 1);
});
