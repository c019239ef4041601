import assert from "node:assert/strict";
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { createServer } from "node:http";
import { join } from "node:path";
import { after, test } from "node:test";
import { launchBrowser } from "./browser.mjs";
import { run, scratchFolder } from "./tickpool.mjs";

const read = (path) => readFileSync(new URL(path, import.meta.url), "utf8");
const MODULES = {
  "/tickpool-trace.js": read("../../../recorders/tickpool-trace.js"),
  "/game.js": read("../recorders/phaser-game.mjs"),
};
const FIRE_LINE = MODULES["/game.js"].split("\n").findIndex((text) => text.endsWith("// fire")) + 1;

const folder = scratchFolder();
const browser = await launchBrowser();
after(() => browser.close());

/** Runs one of the game's plays, and gives the pools of the report on the files that it saves. */
async function sized(t, phaser, play, files = 1) {
  const modules = { ...MODULES, "/phaser.js": read(`../../../node_modules/${phaser}/dist/phaser.esm.min.js`) };
  const server = createServer(({ url }, response) => {
    response.setHeader("Content-Type", url in modules ? "text/javascript" : "text/html");
    response.end(modules[url] ?? "<!doctype html>");
  }).listen(0, "127.0.0.1");
  await once(server, "listening");
  const page = await browser.newPage();
  t.after(async () => {
    await page.close();
    server.close();
  });
  await page.goto(`http://127.0.0.1:${server.address().port}/`);
  const downloads = [];
  await Promise.all([
    page.waitForEvent("download", (download) => downloads.push(download) === files),
    page.evaluate(async (name) => (await import("/game.js"))[name](), play),
  ]);
  const names = downloads.map((_, index) => `play-${index}.csv`);
  await Promise.all(downloads.map((download, index) => download.saveAs(join(folder, names[index]))));
  return JSON.parse(run(folder, "size", ...names, "--json")).pools;
}

const leaksOf = (pool) => pool.findings.map(({ kind, count, neededWithout, at }) => ({ kind, count, neededWithout, at }));
const THE_LEAK = { kind: "probableLeak", count: 50, neededWithout: 10, at: { script: "game.js", line: FIRE_LINE } };

for (const [version, phaser] of Object.entries({ 3: "phaser3", 4: "phaser" })) {
  test(`Phaser ${version}: a game is sized and its leak is placed, whatever breaks it takes`, async (t) => {
    const { 'shots, "big"': shots, ships } = await sized(t, phaser, "interrupted");

    // At shot 198, after 19.8 s of play: the 47 forgotten of the first 188, and the ten of the last second.
    assert.deepEqual([shots.needed, shots.peakTime, shots.spawned], [57, 19.8, 200]);
    assert.deepEqual([ships.needed, ships.returned], [1, 1]);
    assert.deepEqual(leaksOf(shots), [THE_LEAK]);
  });

  test(`Phaser ${version}: each run of a scene is a play, whose shutdown hides no leak`, async (t) => {
    const { 'shots, "big"': shots } = await sized(t, phaser, "restarted", 2);

    assert.deepEqual(shots.peaks, [57, 57]);
    assert.deepEqual(leaksOf(shots), [THE_LEAK]);
  });

  test(`Phaser ${version}: in a trace that spans a restart, the first run's lives end there`, async (t) => {
    const { shots } = await sized(t, phaser, "spanningARestart");

    assert.deepEqual([shots.needed, shots.spawned, shots.returned], [3, 3 + 2, 3]);
  });

  test(`Phaser ${version}: a paused scene's lives do not age while another scene plays`, async (t) => {
    const { shots, icons } = await sized(t, phaser, "pausedBesideAnother");

    assert.deepEqual([shots.needed, shots.findings, icons.peakTime], [10, [], 10 + 60]);
  });

  test(`Phaser ${version}: groups with one name add up, unless each has an owner`, async (t) => {
    const { shared, owned } = await sized(t, phaser, "threeGuns");

    assert.deepEqual([shared.needed, shared.findings, owned.needed, owned.findings], [3 * 2, [], 2, []]);
  });
}
