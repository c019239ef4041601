import { world } from "tickpool";
import { expect, test, within } from "tickpool/test";

const bullets = () => world.pool("bullets");

// A ring has 8 + 8 × rank seeds.
for (const [rank, seeds] of [
  [0, 8],
  [0.5, 12],
  [1, 16],
]) {
  test(`a ring has ${seeds} seeds at rank ${rank}`, { set: { "types.Boss.bulletml.rank": rank } }, function* () {
    yield;
    expect(bullets().active).toBe(seeds);
  });
}

test("a seed slows from 4 units a frame to rest in 40 frames", function* () {
  // A seed is fired in the first frame, and its own action starts in the second.
  yield 2 / 60;
  const [seed] = bullets().activeActors();
  expect(seed.speed).toBeCloseTo(4 * 60);
  yield 20 / 60;
  expect(seed.speed).toBeCloseTo(2 * 60);
});

test("each seed gives way to three petals of 2 to 3 units a frame", { seeds: "1..5" }, function* () {
  yield* within(0.75, () => bullets().returned === 12);
  expect(bullets().active).toBe(3 * 12);
  for (const petal of bullets().activeActors()) {
    expect(petal.speed).toBeGreaterThanOrEqual(2 * 60);
    expect(petal.speed).toBeLessThan(3 * 60);
  }
});

test("the petals fly at the player, 15 degrees apart", function* () {
  yield* within(0.75, () => bullets().returned === 12);
  const [left, middle, right] = bullets().activeActors();
  expect(middle.angle).toBeCloseTo(middle.angleTo({ x: 0, y: -150 }));
  expect(left.angle - middle.angle).toBeCloseTo(15);
  expect(middle.angle - right.angle).toBeCloseTo(15);
});
