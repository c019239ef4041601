import assert from "node:assert/strict";
import { test } from "node:test";
import { eventually, paint, shows } from "../browser.mjs";
import { colourOf, heroWith, openHome, openWorld, press, server, slideTo, stepTo, tickOf, turret, worldOf } from "./fixture.mjs";

/** The pool is full at the end of ticks 60 to 62, 120 to 122, and so on, and is otherwise empty. */
const BURSTS = heroWith(
  `sparks = [];
  onTick() {
    if (world.tick % 60 === 0) for (let n = 0; n < 100; n++) this.sparks.push(world.pool("sparks").spawn());
    if (world.tick % 60 === 3) this.sparks.splice(0).forEach((spark) => spark.release());
  }`,
  { types: { Spark: {} }, pools: { sparks: { type: "Spark", size: 100 } } },
);

/** Where a plot's line is in the upper half of its range: the middle of each such stretch, as a share of its width. */
async function spikesOf(page, pool) {
  const plot = page.locator(`.pool:has(h3:text-is("${pool}")) .uplot`);
  return plot.evaluate((element) => {
    const canvas = element.querySelector("canvas");
    const { offsetLeft, offsetTop, offsetWidth, offsetHeight } = element.querySelector(".u-over");
    const { data } = canvas.getContext("2d").getImageData(offsetLeft, offsetTop + offsetHeight / 4, offsetWidth + 2, 1);
    const row = Array.from({ length: offsetWidth + 2 }, (_, x) => (data[4 * x + 2] - data[4 * x] > 100 ? "#" : " ")).join("");
    return [...row.matchAll(/#+/g)].map((found) => (found.index + found[0].length / 2) / offsetWidth);
  });
}

test("the slider spans a run that the page never saw, also after a reload and in a fork", async (t) => {
  const { id } = await server.call("POST", "/v1/worlds", turret());
  const hashAtThree = (await server.call("POST", `/v1/worlds/${id}/step`, { toTick: 3 })).hash.slice(0, 8);
  await server.call("POST", `/v1/worlds/${id}/step`, { toTick: 2000 });
  const page = await openHome(t);
  await page.getByRole("link", { name: `turret ${id}` }).click();
  async function fork() {
    await slideTo(page, 1500);
    await press(page, "Fork");
    await shows(page, "#world-name", "turret, fork at 1500");
  }

  for (const [arrive, now] of [[() => {}, 2000], [() => page.reload(), 2000], [fork, 1500]]) {
    await arrive();
    await shows(page, "#latest", now);
    await slideTo(page, 0);
    await shows(page, "#active", 1);
    await slideTo(page, 3);
    await shows(page, "#hash", hashAtThree);
    await shows(page, "#metrics", "score 3");
  }
});

test("the actor, its search and the order are those of the tick on screen", async (t) => {
  const scenario = heroWith(
    `age = 0;
    onTick() {
      if (++this.age === 5) this.tick.group = "postPhysics";
      if (this.age === 8) this.release();
    }`,
  );
  const page = await openWorld(t, scenario, 10);
  await page.fill("#find", "hero");
  await page.press("#find", "Enter");
  await shows(page, "#actor", "No actor named 'hero' is active in tick 10.");

  await slideTo(page, 2);
  await shows(page, "#actor", /^hero Hero #1 .* age 2$/);
  await shows(page, "#lanes", "prePhysics hero duringPhysics postPhysics postUpdateWork");

  await slideTo(page, 6);
  await shows(page, "#actor", / age 6$/);
  await shows(page, "#lanes", "prePhysics duringPhysics postPhysics hero postUpdateWork");

  await page.goto(`${page.url()}&tick=8&actor=1`);
  await shows(page, "#tick", 8);
  await shows(page, "#actor", / age 7$/);
  await shows(page, "#actor-note", "in tick 7; returned in 8");
});

test("a plot has every spike of one long step, and a click on one goes to its tick", async (t) => {
  const page = await openWorld(t, BURSTS, 630);

  const spikes = await eventually(async () => {
    const found = await spikesOf(page, "sparks");
    assert.deepEqual(found.map((share) => Math.round(share * 10.5)), [1, 2, 3, 4, 5, 6, 7, 8, 9, 10]);
    return found;
  });
  const area = await page.locator(`.pool:has(h3:text-is("sparks")) .u-over`).boundingBox();
  await page.mouse.click(area.x + spikes[3] * area.width + 1, area.y + 10);

  await shows(page, "#tick", 240);
  await shows(page, ".pool:has-text('sparks') header", /100 \/ 100/);
});

test("a plot has the spikes that fast play passes over", async (t) => {
  const page = await openWorld(t, BURSTS);
  await page.selectOption("#speed", "16");

  await press(page, "Play");
  await eventually(async () => assert.ok((await tickOf(page)) > 300));
  await press(page, "Pause");

  await eventually(async () => {
    const passed = Math.floor((await server.call("GET", await worldOf(page))).tick / 60);
    assert.equal((await spikesOf(page, "sparks")).length, passed);
  });
});

test("the log has every line that is kept, however many spawns came between them", async (t) => {
  const members = `onTick() {
    console.log("wave", world.tick);
    for (let n = 0; n < 1000; n++) world.spawn("Dot").release();
  }`;
  const page = await openWorld(t, heroWith(members, { types: { Dot: {} } }), 11);

  await shows(page, "#log .text", Array.from({ length: 11 }, (_, index) => `wave ${index + 1}`).join(" "));
});

test("the log marks the lines that are no longer kept", async (t) => {
  const page = await openWorld(t, heroWith("onTick() { for (let n = 1; n <= 5001; n++) console.log(n); }"), 1);
  await shows(page, "#log li:last-child", "1 5001");

  await stepTo(page, 2);

  await shows(page, "#log li:nth-child(-n + 2)", "2 lines are no longer kept 1 3");
  await page.reload();
  await shows(page, "#log li:nth-child(-n + 2)", "2 lines are no longer kept 1 3");
});

test("dragging back shows an earlier frame, and a fork goes on from there", async (t) => {
  const page = await openWorld(t, turret());
  const original = await worldOf(page);
  await stepTo(page, 2);
  const hashAtTwo = await page.innerText("#hash");
  await stepTo(page, 4);

  const bar = await page.locator("#scrubber").boundingBox();
  await page.mouse.move(bar.x + bar.width - 8, bar.y + bar.height / 2);
  await page.mouse.down();
  await page.mouse.move(bar.x + bar.width / 2, bar.y + bar.height / 2);
  await page.mouse.up();
  await shows(page, "#tick", 2);
  await shows(page, "#active", 1 + 2 * 2);
  await press(page, "Fork");
  await shows(page, "#world-name", "turret, fork at 2");

  assert.ok((await server.call("GET", await worldOf(page))).hash.startsWith(hashAtTwo));
  await shows(page, "#tick", 2);
  await stepTo(page, 3);
  assert.equal((await server.call("GET", original)).tick, 4);
});

test("a crowd of 20,000 is drawn, and the page follows another client's steps to the last", async (t) => {
  const members = `onSpawnFromPool() {
    for (let i = 0; i < 20000; i++) world.spawn("Dot", { x: i % 200, y: i / 200, vx: 1 });
  }`;
  const types = { Dot: { collider: { shape: "sphere", radius: 0.2, channel: "dot" } } };
  const page = await openWorld(t, heroWith(members, { durable: false, types }));
  const world = await worldOf(page);
  await shows(page, "#active", "20,001");
  assert.ok((await paint(page.locator("#canvas"), await colourOf(page, "Dot"))).count > 20_000);

  for (let step = 0; step < 30; step++) await server.call("POST", `${world}/step`);

  await shows(page, "#tick", 30);
});
