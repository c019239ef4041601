// One story, on a server that has a token.

import assert from "node:assert/strict";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { after, before, test } from "node:test";
import { launchBrowser, openPage, shows } from "./browser.mjs";
import { scratchFolder, serve, turretScript, turretYaml } from "./tickpool.mjs";

const TOKEN = "a-token-for-this-test";
const folder = scratchFolder();
const save = (file, text) => writeFileSync(join(folder, file), text);
const scoring = (points) => turretScript.replace("world.params.points", points);

let browser, server;
before(async () => {
  save("turret.js", scoring("("));
  [browser, server] = await Promise.all([launchBrowser(), serve(folder, ["scenario.yaml", "--watch"], { token: TOKEN })]);
});
after(() => Promise.all([browser?.close(), server?.stop()]));

test("the page follows the saves of a watched scenario", async (t) => {
  assert.equal((await fetch(server.address)).status, 401);
  const page = await openPage(t, browser, server.address.replace("//", `//anyone:${TOKEN}@`));

  await t.test("a file that starts out broken opens when a save mends it", async () => {
    await shows(page, "#problem .failed", /^7 world\.metrics\.add/);
    save("turret.js", turretScript);
    await shows(page, "#watching", "watching scenario.yaml");
    await page.getByRole("button", { name: "Pause" }).click();
    await page.getByRole("button", { name: "Restart" }).click();
    await shows(page, "#tick", 0);
  });

  await t.test("a saved script is replayed to the tick on screen", async () => {
    await server.call("POST", `/v1/worlds/${await page.innerText("#world-id")}/step`, { toTick: 6 });
    await shows(page, "#metrics", "score 6");
    save("turret.js", scoring("10"));
    await shows(page, "#metrics", "score 60");
    await shows(page, "#tick", 6);
  });

  await t.test("a save with an error shows its line, and the last good world goes on", async () => {
    save("turret.js", scoring("world.tick < 4 ? 1 : nobody.points"));
    await shows(page, "#problem .failed", /^7 .*nobody\.points/);
    await shows(page, "#watching", "error in turret.js");
    await shows(page, "#log .failed", /3 volley 3$/);
    await page.getByRole("button", { name: "Dismiss" }).click();
    await page.click("#watching");
    await shows(page, "#problem .failed", /^7 .*nobody\.points/);
    await page.keyboard.press(".");
    await shows(page, "#metrics", "score 70");

    save("scenario.yaml", turretYaml.replace("speed:", "sped:"));
    await shows(page, "#problem .failed", "13 sped: 150");
    await shows(page, "#problem h2", /^Cannot load the scenario$/i);
    await shows(page, "#watching", "error in scenario.yaml");
  });

  await t.test("after going back, a save shows that earlier tick, and keeps the later ones", async () => {
    await page.keyboard.press(",");
    await shows(page, "#tick", 6);
    save("turret.js", scoring("100"));
    save("scenario.yaml", turretYaml);
    await shows(page, "#metrics", "score 600");
    await shows(page, "#tick", 6);
    await shows(page, "#latest", 7);
    await page.waitForSelector("#problem", { state: "hidden" });
  });

  await t.test("undoing a save that ended the fight sooner brings back the later ticks and their keys", async () => {
    const script = scoring("world.input?.left ? 1000 : 1");
    save("turret.js", script);
    await shows(page, "#metrics", "score 6");
    await page.keyboard.press(".");
    await shows(page, "#tick", 7);
    await page.keyboard.press("ArrowLeft");
    await page.keyboard.press(".");
    await shows(page, "#metrics", "score 1,007");

    save("turret.js", script.replace("console.log", 'if (world.tick === 2) world.stop("early");\n$&'));
    await shows(page, "#notice", "Stopped: early");
    await shows(page, "#latest", 2);
    save("turret.js", script);

    await shows(page, "#tick", 8);
    await shows(page, "#metrics", "score 1,007");
  });

  await t.test("the badge shows a replay in progress", async () => {
    await server.call("POST", `/v1/worlds/${await page.innerText("#world-id")}/step`, { toTick: 100 });
    save("turret.js", scoring("[...Array(100_000).keys()].length"));
    await shows(page, "#watching", "replaying scenario.yaml…");
    await shows(page, "#metrics", "score 10,000,000");
    await shows(page, "#watching", "watching scenario.yaml");
    save("turret.js", turretScript);
    await shows(page, "#metrics", "score 100");
  });

  await t.test("when the watched world is deleted, the page goes on with a new one", async () => {
    const id = await page.innerText("#world-id");
    await server.call("DELETE", `/v1/worlds/${id}`);
    await shows(page, "#world-id", new RegExp(`^(?!${id})`));
    await shows(page, "#watching", "watching scenario.yaml");
  });
});
