import { world } from "tickpool";
import { always, expect, test } from "tickpool/test";

const a = () => /** @type {import("tickpool").AnyActor} */ (world.find("a"));

test("A runs after B, in B's group, while it depends on it", function* () {
  yield;
  expect(world.output).toContain("b in postPhysics, a in postPhysics.");
});

test("A is back in its own group in the third tick", function* () {
  yield 0.3;
  expect(world.output).toContain("2: b in postPhysics, a in postPhysics. 3: a in prePhysics");
});

test("A is never demoted without its prerequisite", { set: { "actors.a.prerequisites": [] } }, function* () {
  always(() => a().tick.actualGroup === "prePhysics");
  yield 0.4;
});

test("the sensor keeps its own group, and runs in every other tick", function* () {
  always(() => a().component("sensor").tick.actualGroup === "duringPhysics");
  yield 0.4;
  expect(world.output.match(/a\.sensor/g)).toHaveLength(2);
});
