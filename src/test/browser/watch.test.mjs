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
  [browser, server] = await Promise.all([launchBrowser(), serve(folder, ["scenario.yaml", "--watch"], TOKEN)]);
});
after(() => Promise.all([browser?.close(), server?.stop()]));

test("the page follows the saves of a watched scenario", async (t) => {
  assert.equal((await fetch(server.address)).status, 401);
  const page = await openPage(t, browser, server.address, { httpCredentials: { username: "", password: TOKEN } });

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
    await shows(page, "#watching", "error in scenario.yaml");
    await page.keyboard.press(".");
    await shows(page, "#metrics", "score 70");

    save("scenario.yaml", turretYaml.replace("speed:", "sped:"));
    await shows(page, "#problem .failed", "13 sped: 150");
  });

  await t.test("after going back, a save is replayed to that earlier tick", async () => {
    await page.keyboard.press(",");
    await shows(page, "#tick", 6);
    save("turret.js", scoring("100"));
    save("scenario.yaml", turretYaml);
    await shows(page, "#metrics", "score 600");
    await shows(page, "#tick", 6);
    assert.ok(await page.isHidden("#problem"));
  });
});
