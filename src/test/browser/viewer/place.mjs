// The page keeps its place: the tick, the address, and which world it is.

import assert from "node:assert/strict";
import { test } from "node:test";
import { eventually, shows } from "../browser.mjs";
import { heroWith, openHome, openWorld, press, server, slideTo, stepTo, turret, worldOf } from "./fixture.mjs";

/** The texts of the log's lines whose middles are in view. */
function linesInView(page) {
  return page.locator("#log").evaluate((list) => {
    const { top, bottom } = list.getBoundingClientRect();
    const inView = [...list.querySelectorAll(".text")].filter((text) => {
      const { y, height } = text.getBoundingClientRect();
      return y + height / 2 > top && y + height / 2 < bottom;
    });
    return inView.map((text) => text.textContent);
  });
}

test("a tick that was chosen during a network cut comes when the cut is over", async (t) => {
  const page = await openWorld(t, turret(), 10);
  await page.route("**", (route) => route.abort());
  const lost = page.waitForEvent("requestfailed", (request) => request.url().includes("/frames/4?"));
  await page.locator("#scrubber").fill("4");
  await lost;
  await shows(page, "#waiting", "Replaying to tick 4…");

  await page.unroute("**");

  await shows(page, "#tick", 4);
  assert.ok(await page.isHidden("#waiting"));
});

test("the log scrolls to the tick on screen", async (t) => {
  const page = await openWorld(t, turret(), 200);

  for (const tick of [100, 40, 150, 200]) {
    await slideTo(page, tick);
    await eventually(async () => assert.equal((await linesInView(page)).at(-1), `volley ${tick}`));
  }
});

test("after the pointer has used the slider, the arrow keys go to the game", async (t) => {
  const page = await openWorld(t, heroWith(`onTick() { if (world.input?.left) console.log("left"); }`), 4);
  const bar = await page.locator("#scrubber").boundingBox();
  await page.mouse.click(bar.x + bar.width - 4, bar.y + bar.height / 2);

  await page.keyboard.down("ArrowLeft");
  await stepTo(page, 5);

  await shows(page, "#log", "5 left");
});

test("a reload stays at the address's tick only until the page has left it", async (t) => {
  const page = await openWorld(t, turret(), 6);
  const plain = page.url();
  await page.goto(`${plain}&tick=5&actor=1`);
  await page.reload();
  await shows(page, "#tick", 5);

  await stepTo(page, 8);
  await eventually(() => assert.equal(page.url(), plain));
  await page.reload();

  await shows(page, "#tick", 8);
});

test("Back closes the Size dialog", async (t) => {
  const { id } = await server.call("POST", "/v1/worlds", turret());
  const page = await openHome(t);
  await page.getByRole("link", { name: `turret ${id}` }).click();
  await press(page, "Size");
  await page.waitForSelector("#job");

  await page.goBack();

  await page.waitForSelector("#home");
  assert.ok(await page.isHidden("#job"));
});

test("a fork is listed with its seed and origin, and Restart keeps its seed and params but not its origin", async (t) => {
  const seed = "9007199254740993";
  const { id } = await server.call("POST", "/v1/worlds", `${turret()}\ndurable: false`);
  await server.call("POST", `/v1/worlds/${id}/reset`, `{"seed": ${seed}, "params": {"points": 5}}`);
  await server.call("POST", `/v1/worlds/${id}/step`, { ticks: 30 });
  const fork = await server.call("POST", `/v1/worlds/${id}/fork`, { tick: 20 });
  const page = await openHome(t);
  const listed = (world) => `#world-rows td:has(a[href$="${world}"])`;
  await shows(page, listed(id), `turret ${id} seed ${seed}`);
  await shows(page, listed(fork.id), `turret ${fork.id} seed ${seed}, fork of ${id} at 20`);
  await page.click(`${listed(fork.id)} a`);
  await shows(page, "#world-name", `turret, seed ${seed}, fork at 20`);

  await press(page, "Restart");

  await shows(page, "#world-name", `turret, seed ${seed}`);
  await shows(page, "#tick", 0);
  await stepTo(page, 2);
  await shows(page, "#metrics", "score 10");
  await assert.rejects(server.call("POST", `${await worldOf(page)}/reset`, { keep: true, seed: 1 }), /give neither/);
});
