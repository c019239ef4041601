import assert from "node:assert/strict";
import { after, before, test } from "node:test";
import { eventually, launchBrowser, openPage, paint, shows, themeColour } from "./browser.mjs";
import { MARKUP, scratchFolder, serve, turretScript, turretYaml } from "./tickpool.mjs";

let browser, server;
before(async () => ([browser, server] = await Promise.all([launchBrowser(), serve(scratchFolder())])));
after(() => Promise.all([browser?.close(), server?.stop()]));

const turret = (script = turretScript) => `${turretYaml}files: ${JSON.stringify({ "turret.js": script })}`;
const press = (page, name) => page.getByRole("button", { name, exact: true }).click();
const tickOf = async (page) => Number(await page.innerText("#tick"));
const worldOf = async (page) => `/v1/worlds/${await page.innerText("#world-id")}`;

async function openWorld(t, scenario, ticks = 0) {
  const { id } = await server.call("POST", "/v1/worlds", scenario);
  await server.call("POST", `/v1/worlds/${id}/step`, { ticks });
  const page = await openPage(t, browser, `${server.address}/#world=${id}`);
  await shows(page, "#tick", ticks);
  return page;
}

async function stepTo(page, last) {
  for (let tick = (await tickOf(page)) + 1; tick <= last; tick++) {
    await page.keyboard.press(".");
    await shows(page, "#tick", tick);
  }
}

function colourOf(page, type) {
  return page.locator(`#legend li:has(:text-is("${type}")) .swatch`).evaluate((swatch) => swatch.style.color);
}

async function drop(page, name, bytes) {
  const dataTransfer = await page.evaluateHandle(
    (file) => {
      const transfer = new DataTransfer();
      transfer.items.add(new File([new Uint8Array(file.bytes)], file.name));
      return transfer;
    },
    { name, bytes: [...bytes] },
  );
  await page.dispatchEvent("body", "drop", { dataTransfer });
}

test("one click starts galaga, and the arrow keys and space fly the ship", async (t) => {
  const page = await openPage(t, browser, server.address);
  await page.getByRole("button", { name: /^galaga/ }).click();
  await shows(page, "#tick", /^[1-9]/);
  const world = await worldOf(page);
  const gun = () => server.call("GET", `${world}/pools/Player.gun`);

  await page.keyboard.down("ArrowUp");
  await eventually(async () => assert.equal((await server.call("GET", `${world}/actors/player`)).vy, 180));
  await page.keyboard.up("ArrowUp");
  await eventually(async () => assert.equal((await server.call("GET", `${world}/actors/player`)).vy, 0));
  const { spawned } = await gun();
  await page.keyboard.down("Space");

  await eventually(async () => assert.ok((await gun()).spawned > spawned));
});

test("a dropped BulletML file runs, also in UTF-16, and a broken one shows its line", async (t) => {
  const page = await openPage(t, browser, server.address);
  await page.waitForSelector(".example");
  const pattern = (element) => `<bulletml><action label="top">\n<repeat><times>7</times><action>
    <${element}><speed>0</speed><bullet/></${element}></action></repeat></action></bulletml>`;

  await drop(page, "broken.xml", Buffer.from(pattern("fyre")));
  await shows(page, "#problem .detail", /broken\.xml:3\b/);
  await shows(page, "#problem .failed", /^3 <fyre>/);
  await drop(page, "탄막.xml", Buffer.from(`\uFEFF${pattern("fire")}`, "utf16le"));

  await shows(page, "#world-name", "탄막.xml");
  await shows(page, "#legend", /Shot 7/);
  assert.ok(await page.isHidden("#problem"));
});

test("a world from the list opens paused, then plays, changes speed, pauses and restarts", async (t) => {
  const { id } = await server.call("POST", "/v1/worlds", { tickRate: 1 });
  await server.call("POST", `/v1/worlds/${id}/step`, { ticks: 3 });
  const page = await openPage(t, browser, server.address);
  await page.getByRole("link", { name: id }).click();
  await shows(page, "#tick", 3);

  await page.selectOption("#speed", "16");
  const start = Date.now();
  await press(page, "Play");
  await eventually(async () => assert.ok((await tickOf(page)) >= 11));
  await press(page, "Pause");
  const seconds = (Date.now() - start) / 1000;

  await eventually(async () => assert.equal(await tickOf(page), (await server.call("GET", `/v1/worlds/${id}`)).tick));
  assert.ok((await tickOf(page)) - 3 <= 16 * seconds, "it never runs ahead of the chosen speed");
  await press(page, "Restart");
  await shows(page, "#tick", 0);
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

  // The second time, the page has only the world's kept events to go by.
  for (const look of [async () => {}, () => page.reload()]) {
    await look();
    await shows(page, ".pool:has-text('refusing')", /5 \/ 5 peakActive 5 refused 3 recycled 0/);
    await eventually(async () => assert.deepEqual(await marks(plot("refusing")), [true, false]));
    await eventually(async () => assert.deepEqual(await marks(plot("recycling")), [false, true]));
    assert.deepEqual(await marks(page.locator("#canvas")), [false, true]);
  }
});

test("the lanes show a demotion with its reason, then the restored order, and each type's time", async (t) => {
  const page = await openPage(t, browser, server.address);
  await page.getByRole("button", { name: /^tick-order/ }).click();
  await shows(page, "#lanes", /a\.sensor postPhysics b a after b demoted from prePhysics by b postUpdateWork$/);

  await stepTo(page, 3);

  await shows(page, "#lanes", "prePhysics a duringPhysics postPhysics b postUpdateWork");
  await shows(page, "#timing", /^[AB] [\d.]+ .s [AB] [\d.]+ .s$/);
});

test("a script error pauses the world, and shows its source line and what was logged before it", async (t) => {
  const script = turretScript.replace("}`);", "}`);\n    if (world.tick === 3) this.explode();");
  const page = await openWorld(t, turret(script));

  await press(page, "Play");

  await shows(page, "#problem .detail", /^turret\.js:9:.*tick 3/);
  await shows(page, "#problem .failed", "9 if (world.tick === 3) this.explode();");
  await shows(page, "#log", "1 volley 1 2 volley 2 3 volley 3");
  await shows(page, "#tick", 2);
  await page.getByRole("button", { name: "Play" }).waitFor();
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

test("the keyboard alone starts an example and reaches every control, with its focus visible", async (t) => {
  const page = await openPage(t, browser, server.address);
  await page.waitForSelector(".example");
  async function tabTo(selector) {
    const focused = page.locator(`${selector}:focus`);
    for (let presses = 0; (await focused.count()) === 0; presses++) {
      assert.ok(presses < 30, `Tab never reaches ${selector}`);
      await page.keyboard.press("Tab");
    }
    assert.equal(await focused.evaluate((element) => getComputedStyle(element).outlineStyle), "solid");
  }

  await tabTo(".example:has-text('tick-order')");
  await page.keyboard.press("Enter");
  await shows(page, "#tick", 0);
  for (const control of ["#canvas", "#fit", "#play", "#step"]) await tabTo(control);
  await page.keyboard.press("Space");
  await shows(page, "#tick", 1);
  await tabTo("#scrubber");
  await page.keyboard.press("ArrowLeft");
  await shows(page, "#tick", 0);
  for (const control of ["#fork", "#restart", "#log", "#find"]) await tabTo(control);
  await page.keyboard.type("b\n");

  await shows(page, "#actor", /^B #2/);
});

test("with 20,000 actors, a page that falls behind skips frames and ends on the last", async (t) => {
  const source = `import { Actor, world } from "tickpool";
    export default class extends Actor {
      onSpawnFromPool() {
        for (let i = 0; i < 20000; i++) world.spawn("Dot", { x: i % 200, y: i / 200, vx: 1 });
      }
    }`;
  const types = { Sower: { source }, Dot: { collider: { shape: "sphere", radius: 0.2, channel: "dot" } } };
  const page = await openWorld(t, { durable: false, types, actors: [{ type: "Sower" }] });
  const world = await worldOf(page);
  await shows(page, "#active", "20,001");
  assert.ok((await paint(page.locator("#canvas"), await colourOf(page, "Dot"))).count > 20_000);

  // The page draws nothing until it is let go.
  await page.evaluate(() => {
    const { requestAnimationFrame } = window;
    const waiting = [];
    window.requestAnimationFrame = (draw) => waiting.push(draw);
    window.letGo = () => {
      window.requestAnimationFrame = requestAnimationFrame;
      waiting.forEach((draw) => draw());
    };
  });
  for (let step = 0; step < 30; step++) await server.call("POST", `${world}/step`);
  await page.evaluate(() => window.letGo());
  await shows(page, "#tick", 30);

  const drawn = [];
  while ((await tickOf(page)) > 0) {
    drawn.push(await tickOf(page));
    await page.keyboard.press(",");
    await eventually(async () => assert.notEqual(await tickOf(page), drawn.at(-1)));
  }
  assert.ok(drawn.length < 15, `it drew the ticks ${drawn}`);
});
