import { world } from "tickpool";
import { always, expect, test } from "tickpool/test";

test("a second has 60 ticks", function* () {
  yield 1;
  expect(world.tick).toBe(60);
});

test("time stands still", function* () {
  always(() => world.tick === 0);
  yield 1;
});

test.skip("later", () => {});
