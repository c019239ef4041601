import { Point, world } from "tickpool";
import { always, beforeEach, describe, expect, test, within } from "tickpool/test";
import type Guard from "./guard";
import { routeById } from "./level";
import { dismissGuards, heroAt, NO_BOT, sentryAt } from "./stage";

// The block in the hall spans x = 320 to 416, and y = -128 to -224.
describe("a guard", NO_BOT, () => {
  beforeEach(dismissGuards);

  test.each([
    ["ahead, at 160", "chase", 410, -280, 0],
    ["ahead, at 161", "patrol", 411, -280, 0],
    ["59 degrees to its left", "chase", 350, -280, -59],
    ["61 degrees to its left", "patrol", 350, -280, -61],
    ["ahead, after a whole turn", "chase", 350, -280, 370],
    ["behind it", "patrol", 200, -280, 0],
  ])("with the hero %s is in the mode %s", function* (_where, mode, x, y, angle) {
    heroAt(x, y);
    const guard = sentryAt(250, -280, angle);
    yield 0.2;
    expect(guard.mode).toBe(mode);
  });

  test("does not see through a wall", function* () {
    heroAt(440, -176);
    const guard = sentryAt(300, -176);
    always(() => guard.mode === "patrol");
    yield 1;
  });

  test("hears footsteps behind it, and comes to look", function* () {
    const guard = sentryAt(300, -280);
    heroAt(220, -200).runTo({ x: 220, y: -300 });
    yield* within(0.5, () => guard.mode === "search");
    yield* within(1, () => guard.mode === "chase");
  });

  test("does not hear through a wall", function* () {
    // The cell is under 100 from this guard in the vault, but the way round is over 900.
    const guard = sentryAt(96, -210, -90);
    always(() => guard.mode === "patrol");
    heroAt(45, -140).runTo({ x: 150, y: -140 });
    yield 1;
  });

  test("alerts those whom its shout reaches along the corridors", function* () {
    heroAt(250, -280);
    const roundTheBlock = sentryAt(440, -100);
    // 120 away through the rock, and over 500 by the corridor's east end.
    const inTheCorridor = sentryAt(220, -400);
    sentryAt(220, -280);
    always(() => inTheCorridor.mode === "patrol");
    yield* within(0.1, () => roundTheBlock.mode === "search");
    yield* within(4, () => roundTheBlock.mode === "chase");
  });

  test("chases the hero round a wall", function* () {
    const guard = sentryAt(260, -176);
    heroAt(300, -176);
    yield* within(0.1, () => guard.mode === "chase");
    const hero = heroAt(440, -176);
    // Round either pair of corners is about 250, at 90 a second.
    yield* within(3.5, () => hero.hp < 100);
  });

  test("strikes once a second", function* () {
    const hero = heroAt(270, -280);
    sentryAt(250, -280);
    yield 2.5;
    expect(hero.hp).toBe(100 - 3 * 5);
  });

  test("gives up on a hero behind the shut door", function* () {
    const guard = sentryAt(470, -160);
    heroAt(520, -160);
    yield* within(0.1, () => guard.mode === "chase");
    heroAt(590, -160);
    always(() => guard.x < 552);
    // Two seconds on the trail, and two of looking round.
    yield 1.9;
    expect(guard.mode).toBe("chase");
    yield* within(0.3, () => guard.mode === "search");
    yield* within(2.2, () => guard.mode === "patrol");
  });
});

describe("the watch", NO_BOT, () => {
  test("walks its routes, and passes without overlapping", { seeds: "1..5" }, function* () {
    const guards = world.all<Guard>("Guard");
    const [clockwise, anticlockwise] = guards;
    always(() => clockwise.distanceTo(anticlockwise) > 2 * 9 - 0.001);
    const postsLeft = guards.map((guard): Point[] => [...routeById(guard.route)]);
    // The hall's lap is 800 at 50 a second, with four pauses of at most 1.5 s.
    yield* within(22, () => {
      guards.forEach((guard, i) => {
        if (postsLeft[i].length > 0 && guard.distanceTo(postsLeft[i][0]) < 21) postsLeft[i].shift();
      });
      return postsLeft.flat().length === 0;
    });
  });

  test("gets a relief on the same route, four seconds after a guard falls", function* () {
    const guards = world.pool<Guard>("guards");
    const { x, y, route } = guards.activeActors()[2];
    for (let bolt = 0; bolt < 4; bolt++) world.spawn("Bolt", { x, y });
    yield* within(0.1, () => guards.active === 2);
    yield 3.9;
    expect(guards.active).toBe(2);
    yield* within(0.1, () => guards.active === 3);
    expect(guards.activeActors()[2]).toMatchObject({ route, hp: 4, mode: "patrol" });
  });
});
