import assert from "node:assert/strict";
import { test } from "node:test";
import { shows } from "../browser.mjs";
import { heroWith, openWorld, server, slideTo, stepTo } from "./fixture.mjs";

const MORTAL = heroWith("age = 0; onTick() { if (++this.age === 8) this.release(); }");
const toggle = (page, name) => page.click(`#actor dt:text-is("${name}") + dd button`);

async function find(page, idOrName) {
  await page.fill("#find", idOrName);
  await page.press("#find", "Enter");
}

test("the actor's tree opens to any depth, and stays open from tick to tick", async (t) => {
  const levels = [..."abcdefghijkl"];
  const members = `inner = { count: 0 };
    machine = ${JSON.stringify(levels)}.reduceRight((held, name) => ({ [name]: held }), this.inner);
    onTick() { this.inner.count++; }`;
  const page = await openWorld(t, heroWith(members), 1);
  await page.keyboard.press("n");
  await shows(page, "#actor", /machine \{"a":\{"b":\{"c":…\}\}\}$/);

  for (const name of ["machine", ...levels]) await toggle(page, name);
  await shows(page, "#actor", / count 1$/);
  await stepTo(page, 3);
  await shows(page, "#actor", / count 3$/);

  await toggle(page, "machine");
  await shows(page, "#actor .inside", "");
});

test("the actor's long text and long lists can be seen to their ends", async (t) => {
  const page = await openWorld(t, heroWith(`tale = "x".repeat(500) + "end"; squares = Array.from({ length: 150 }, (_, n) => n * n);`));
  await page.keyboard.press("n");

  await toggle(page, "tale");
  await shows(page, "#actor .inside", `${"x".repeat(500)}end`);
  await toggle(page, "squares");
  await page.getByRole("button", { name: "50 more…" }).click();
  await shows(page, "#actor", new RegExp(` 149 ${149 * 149}$`));
});

test("the actor's private fields are shown, and REST gives them only if asked", async (t) => {
  const scenario = heroWith("open = 1; #hp = 7; #gun = new (class { #heat = 2; })(); #method() {}");
  const page = await openWorld(t, scenario);
  await page.keyboard.press("n");

  await shows(page, "#actor", / open 1 #hp 7 #gun \{"#heat":2\}$/);
  const world = `/v1/worlds/${await page.innerText("#world-id")}`;
  assert.deepEqual((await server.call("GET", `${world}/frames/0`)).states[0].state, { open: 1 });
  assert.deepEqual((await server.call("GET", `${world}/actors/hero`)).state, { open: 1 });
  await assert.rejects(server.call("GET", `${world}/frames/0?depth=65`), /depth: expected a whole number from 1 to 64/);
});

test("a returned actor's last state shows, whichever tick one comes from", async (t) => {
  const page = await openWorld(t, MORTAL, 30);
  await find(page, "1");
  await shows(page, "#actor", "#1 is not active in tick 30.");

  for (const tick of [8, 20]) {
    await slideTo(page, tick);
    await shows(page, "#actor", / age 7$/);
    await shows(page, "#actor-note", "in tick 7; returned in 8");
    await slideTo(page, 2);
    await shows(page, "#actor", / age 2$/);
  }
});

test("a search that missed is tried again in each tick", async (t) => {
  const page = await openWorld(t, MORTAL, 30);
  await find(page, "hero");
  await shows(page, "#actor", "No actor named 'hero' is active in tick 30.");

  await slideTo(page, 20);
  await shows(page, "#actor", "No actor named 'hero' is active in tick 20.");
  await slideTo(page, 3);
  await shows(page, "#actor", /^hero Hero #1 .* age 3$/);
});
