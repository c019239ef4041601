import { world } from "tickpool";
import { always, expect, test, within } from "tickpool/test";

test("the turret fires a fan ten times a second", { set: { "params.ways": 2 } }, function* () {
  const shots = world.pool("shots");
  always(() => shots.refused === 0);

  yield* within(0.1, () => shots.active === 2);
  yield 0.9;

  expect(shots.spawned).toBe(10 * 2);
});
