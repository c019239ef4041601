import { world } from "tickpool";
import { expect, never, test, within } from "tickpool/test";

test("a guard alerts the others", { seeds: "1..20" }, function* () {
  const other = world.spawn("Guard", { x: 400 })!;
  never(() => other.hp <= 0);
  world.spawn("Guard", { x: 60 })!.see({ x: 0, y: 0 });
  yield* within(0.5, () => other.mode === "chase");
  expect(other.speed).toBeGreaterThan(0);
});
