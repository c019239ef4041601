import { world } from "tickpool";
import { always, expect, test, within } from "tickpool/test";

const coins = () => world.pool("coins");

test("a row is spread evenly over 380 units", { set: { "params.coins": 4 } }, () => {
  // Each coin lies in the middle of its 95 units.
  expect(world.all("Coin").map((coin) => coin.x)).toEqual([-142.5, -47.5, 47.5, 142.5]);
});

test("the player takes a coin as soon as they touch", { set: { "params.coins": 1 } }, function* () {
  yield* within(2, () => coins().active === 0);
  // The boxes touch when their centres are 8 + 4 apart.
  expect(world.find("player")?.x).toBeCloseTo(-12);
});

test("the second row is made of the first row's coins", function* () {
  always(() => coins().size === 20);
  // The walk is 440 units, at 120 a second.
  yield* within(440 / 120 + 0.1, () => coins().spawned === 40);
  expect(coins().active).toBe(20);
});

test("the run ends back at the start, with every coin taken", function* () {
  yield* within(880 / 120 + 0.1, () => world.stopped === "collected");
  expect(world.find("player")?.x).toBeCloseTo(-220);
  expect(coins().returned).toBe(40);
});
