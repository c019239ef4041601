import { world } from "tickpool";
import { describe, expect, test, within } from "tickpool/test";

const grenades = () => world.pool("grenades");

describe("a new grenade", { set: { actors: [] } }, () => {
  test("loses half its speed at each bounce", function* () {
    const grenade = world.spawn("Grenade");
    for (const speed of [50, 25]) {
      yield 0.2;
      expect(grenade?.speed).toBeCloseTo(speed);
    }
  });

  test("explodes at its third bounce", function* () {
    world.spawn("Grenade");
    yield* within(1, () => grenades().active === 0);
    expect(world.time).toBeCloseTo(3 * 0.2);
  });
});

test("the thrower throws one at once, and one more each second", function* () {
  yield 3.5;
  expect(grenades().spawned).toBe(4);
});

// This is the example's bug. Take away `.skip` to see it fail, and mend grenade.js to see it pass.
test.skip("a reused grenade also explodes at its third bounce", function* () {
  yield* within(1, () => grenades().spawned === 2);
  yield* within(1, () => grenades().active === 0);
  expect(world.time).toBeCloseTo(1 + 3 * 0.2);
});
