import assert from "node:assert/strict";
import { test } from "node:test";
import { eventually, paint, shows, themeColour, touchesRightEdge } from "../browser.mjs";
import { MARKUP } from "../tickpool.mjs";
import { colourOf, heroWith, openHome, openWorld, stepTo, turret } from "./fixture.mjs";

test("the canvas colours by type, pans and zooms, and a click shows an actor's state", async (t) => {
  const page = await openWorld(t, turret(), 1);
  const canvas = page.locator("#canvas");
  const colour = await colourOf(page, "Turret");
  assert.notEqual(colour, await colourOf(page, "Shot"));
  const before = await paint(canvas, colour);

  await page.mouse.move(before.x, before.y);
  await page.mouse.down();
  await page.mouse.move(before.x - 100, before.y + 50);
  await page.mouse.up();
  await eventually(async () => {
    const { x, y } = await paint(canvas, colour);
    assert.deepEqual([Math.round(x - before.x), Math.round(y - before.y)], [-100, 50]);
  });
  await page.mouse.wheel(0, -400);
  await eventually(async () => assert.ok((await paint(canvas, colour)).count > 1.5 * before.count));
  await page.mouse.click(before.x - 100, before.y + 50);

  await shows(page, "#actor", /^turret Turret #1 position 0 0 .* hp 7$/);
});

test("refusals and recycles are marked in their own pool's plot, and a recycle on the canvas", async (t) => {
  const page = await openWorld(t, turret(), 5);
  const [refused, recycled] = [await themeColour(page, "refused"), await themeColour(page, "recycled")];
  const plot = (pool) => page.locator(`.pool:has(h3:text-is("${pool}")) canvas`);
  const marks = async (canvas) => [(await paint(canvas, refused)).count > 0, (await paint(canvas, recycled)).count > 0];
  for (const canvas of [plot("refusing"), plot("recycling"), page.locator("#canvas")]) {
    assert.deepEqual(await marks(canvas), [false, false]);
  }

  await stepTo(page, 8);

  for (const look of [async () => {}, () => page.reload()]) {
    await look();
    await shows(page, ".pool:has-text('refusing')", /5 \/ 5 peakActive 5 refused 3 recycled 0/);
    await eventually(async () => assert.deepEqual(await marks(plot("refusing")), [true, false]));
    await eventually(async () => assert.deepEqual(await marks(plot("recycling")), [false, true]));
    assert.deepEqual(await marks(page.locator("#canvas")), [false, true]);
  }
});

test("the lanes show a demotion with its reason, then the restored order, and each type's time", async (t) => {
  const page = await openHome(t);
  await page.getByRole("button", { name: /^tick-order/ }).click();
  await shows(page, "#lanes", /a\.sensor postPhysics b a after b demoted from prePhysics by b postUpdateWork$/);

  await stepTo(page, 3);

  await shows(page, "#lanes", "prePhysics a duringPhysics postPhysics b postUpdateWork");
  await shows(page, "#timing", /^[AB] [\d.]+ .s [AB] [\d.]+ .s$/);
});

test("names, state, log lines and errors stay text", async (t) => {
  const source = `import { Actor, world } from "tickpool";
    export default class extends Actor {
      onTick() { console.log(this.note); world.metrics.add(this.note); if (world.tick > 1) throw new Error(this.note); }
    }`;
  const name = "<img src=x onerror=alert(1)>";
  const scenario = {
    name: MARKUP,
    types: { [name]: { source, fields: { note: MARKUP } } },
    actors: [{ type: name, name }],
  };
  const page = await openWorld(t, scenario, 1);

  await page.keyboard.press("n");
  await page.keyboard.press(".");

  const texts = { "#world-name": MARKUP, "#log": MARKUP, "#metrics": MARKUP, "#problem": MARKUP };
  for (const panel of ["#legend", "#pools", "#lanes", "#actor"]) texts[panel] = name;
  for (const [panel, text] of Object.entries(texts)) {
    await eventually(async () => assert.ok((await page.textContent(panel)).includes(text), panel));
  }
  assert.equal(await page.locator("img[src=x]").count(), 0);
});

test("numbers inside an actor's lists and objects are exact", async (t) => {
  const page = await openWorld(t, heroWith("aim = { spread: [0.003, 1234.5678] };"));

  await page.keyboard.press("n");

  await shows(page, "#actor", /aim \{"spread":\[0\.003,1234\.5678\]\}$/);
});

test("a plot shows its pool at tick 0", async (t) => {
  const page = await openWorld(t, turret());
  const accent = await themeColour(page, "accent");

  await eventually(async () => assert.ok((await paint(page.locator(".pool:has-text('refusing') canvas"), accent)).count > 0));
});

test("a plot's last label is whole", async (t) => {
  // The axis counts in steps of 2,000, so its very end has a label.
  const page = await openWorld(t, heroWith(""), 6000);
  const canvas = page.locator(".pool canvas");
  const accent = await themeColour(page, "accent");
  await eventually(async () => assert.ok((await paint(canvas, accent)).count > 0));

  assert.equal(await touchesRightEdge(canvas), false);
});

test("both screens fit a phone", async (t) => {
  const page = await openWorld(t, { ...heroWith(""), name: "a world with a rather long name" }, 1);
  await page.setViewportSize({ width: 320, height: 640 });
  const tooWide = () =>
    page.evaluate(() => [...document.querySelectorAll("html, main")].filter((box) => box.scrollWidth > 320).map((box) => box.tagName));

  await eventually(async () => assert.deepEqual(await tooWide(), []));
  await page.getByRole("link", { name: "Open", exact: true }).click();
  await page.waitForSelector("#world-rows tr");
  assert.deepEqual(await tooWide(), []);
});
