// From the command line's answer to the tick on screen.

import assert from "node:assert/strict";
import { test } from "node:test";
import { eventually, launchBrowser, openPage, shows } from "./browser.mjs";
import { run, scratchFolder, serve } from "./tickpool.mjs";

test("the command that size prints for a peak opens its seed and tick, and can select an actor", async (t) => {
  const folder = scratchFolder();
  const report = run(folder, "size", "scenario.yaml", "--seeds", "7", "--set", "params.points=3");
  const words = /See the peak: \S+ serve (.*)/.exec(report)[1].split(" ");
  const [browser, server] = await Promise.all([launchBrowser(), serve(folder, [...words, "--actor", "turret"])]);
  const page = await openPage(t, browser, server.address);
  t.after(() => Promise.all([browser.close(), server.stop()]));

  await shows(page, "#tick", 20);
  await shows(page, ".pool:has-text('refusing')", /20 \/ 20 peakActive 20 refused 0/);
  await shows(page, "#metrics", "score 60");
  await shows(page, "#actor", /^turret Turret #1 /);
  const { world } = await server.call("GET", "/v1/file");
  assert.equal((await server.call("GET", `/v1/worlds/${world}/source?scenario=true`)).scenario.seed, 7);
});

test("the next command takes over a tab that was left open, and starts beside a server that still runs", async (t) => {
  const folder = scratchFolder();
  const [browser, first] = await Promise.all([launchBrowser(), serve(folder, ["scenario.yaml", "--tick", "3"])]);
  const servers = [first];
  const page = await openPage(t, browser, first.address);
  t.after(() => Promise.all([browser.close(), ...servers.map((server) => server.stop())]));
  await shows(page, "#tick", 3);
  await page.keyboard.press(".");
  await eventually(() => assert.match(page.url(), /#world=\w+$/));

  await first.stop();
  servers.push(await serve(folder, ["scenario.yaml", "--tick", "9", "--actor", "turret"], { port: first.port }));

  await shows(page, "#actor", /^turret Turret #1 /);
  await shows(page, "#tick", 9);
  assert.equal(await page.getAttribute("#play", "aria-label"), "Play");

  // The running server's port stands in for 8080.
  const environment = { SERVE_DEFAULT_PORT: first.port };
  const beside = await serve(folder, ["scenario.yaml", "--tick", "5"], { port: null, environment });
  servers.push(beside);

  assert.ok(![first.port, "8080"].includes(beside.port));
  const { world } = await beside.call("GET", "/v1/file");
  assert.equal((await beside.call("GET", `/v1/worlds/${world}`)).tick, 5);
  await assert.rejects(serve(scratchFolder(), ["scenario.yaml"], { port: first.port }), /is in use; choose another/);
});
