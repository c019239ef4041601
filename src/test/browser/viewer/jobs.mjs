import { test } from "node:test";
import { shows } from "../browser.mjs";
import { heroWith, openWorld, press, server, turret } from "./fixture.mjs";

async function runWithSeeds(page, seeds) {
  await page.fill("#seeds", seeds);
  await page.press("#seeds", "Enter");
}

test("Size gives its advice, and a peak opens with the pool as full as it was asked to be", async (t) => {
  const page = await openWorld(t, turret());
  await press(page, "Size");

  await runWithSeeds(page, "7..8");
  await shows(page, ".finding:has-text('refusing')", /^refusing: reached 20, but leaks.*? Open seed 7, tick 20 /);
  await page.click(".finding:has-text('refusing') button >> nth=0");

  await shows(page, "#world-name", "turret, seed 7, unlimited pools");
  await shows(page, "#tick", 20);
  await shows(page, ".pool:has-text('refusing')", /20 \/ 20 peakActive 20 refused 0/);
  await press(page, "Size");
  await shows(page, ".finding:has-text('refusing')", /seed 7, tick 20$/);
});

test("an audit's finding opens its seed at its tick, with the actor selected", async (t) => {
  const seed = "9007199254740993";
  const source = `import { Actor } from "tickpool";
    export default class extends Actor { age = 0; onTick() { if (++this.age >= 2) this.release(); } }`;
  const members = `onTick() { if (world.tick % 10 === 1) world.spawn("Spark"); }`;
  const page = await openWorld(t, heroWith(members, { ticks: 30, types: { Spark: { source } } }));
  await press(page, "Audit");

  await runWithSeeds(page, seed);
  await shows(page, ".finding", new RegExp(`^leftover: Spark\\.age.* Open seed ${seed}, tick \\d+$`));
  const tick = (await page.innerText(".finding button")).split(" ").at(-1);
  await page.click(".finding button");

  await shows(page, "#world-name", `world, seed ${seed}`);
  await shows(page, "#tick", tick);
  await shows(page, "#actor", /^Spark #3 /);
});

test("a job shows its progress, can be cancelled, and says why it was refused", async (t) => {
  const page = await openWorld(t, turret());
  await press(page, "Size");

  await runWithSeeds(page, "1..50000");
  await shows(page, "#job-status", /^[1-9]\d* of 50000 seeds$/);
  await press(page, "Cancel");
  await shows(page, "#job-status", "cancelled");

  await runWithSeeds(page, "many");
  await shows(page, "#job-report", /'many'/);
});

test("two worlds that differ only in their seed each get an audit of their own", async (t) => {
  const source = `import { Actor } from "tickpool";
    export default class extends Actor { age = 0; onTick() { if (++this.age >= 2) this.release(); } }`;
  // The first number of seed 2 is above a half, and that of seed 3 below.
  const members = `onSpawnFromPool() { if (Math.random() < 0.5) this.every(0.1, () => world.spawn("Spark")); }`;
  const scenario = heroWith(members, { ticks: 30, types: { Spark: { source } } });
  const page = await openWorld(t, { ...scenario, seed: 2 });
  await press(page, "Audit");
  await shows(page, "#job-report .verdict", "No findings.");
  await press(page, "Close");

  const { id } = await server.call("POST", "/v1/worlds", { ...scenario, seed: 3 });
  await page.evaluate((world) => (location.hash = `world=${world}`), id);
  await shows(page, "#world-id", id);
  await press(page, "Audit");

  await shows(page, "#job-report .verdict", "1 finding.");
});
