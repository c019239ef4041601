import assert from "node:assert/strict";
import { join } from "node:path";
import { after, before, test } from "node:test";
import { pathToFileURL } from "node:url";
import { shortened } from "../../main/resources/dev/tickpool/web/static/plots/labels.js";
import { eventually, launchBrowser, openPage, paint, shows, themeColour, touchesRightEdge } from "./browser.mjs";
import { MARKUP, run, scratchFolder } from "./tickpool.mjs";

const folder = scratchFolder();

let browser;
before(async () => (browser = await launchBrowser()));
after(() => browser?.close());

async function report(t, command, ...words) {
  run(folder, command, "scenario.yaml", "--report", "out.html", ...words);
  const page = await openPage(t, browser, pathToFileURL(join(folder, "out.html")).href, { offline: true });
  await eventually(async () => assert.equal(await page.locator("figure:not(:has(canvas))").count(), 0));
  return page;
}

/** Points at a plot, at that share of its width, and waits for its legend. */
async function reads(page, caption, across, legend) {
  const figure = `figure:has(figcaption:has-text("${caption}")) >> nth=0`;
  const { width, height } = await page.locator(`${figure} >> .u-over`).boundingBox();
  await page.locator(`${figure} >> .u-over`).hover({ position: { x: width * across, y: height / 2 } });
  await shows(page, `${figure} >> .u-legend :is(th, td)`, legend);
}

test("a run's page plots each pool's use, with its refusals marked", async (t) => {
  const page = await report(t, "run");

  await reads(page, "refusing", 3 / 20, "tick 3 active 3 size 5 refused 0 recycled 0");
  await reads(page, "recycling", 10 / 20, "tick 10 active 5 size 5 refused 0 recycled 1");
  const marks = await paint(page.locator("figure:has-text('refusing') canvas"), await themeColour(page, "refused"));
  assert.ok(marks.count > 0);
});

test("a sizing's page plots demand against the size, and the peaks of the seeds", async (t) => {
  const page = await report(t, "size", "--seeds", "1..3");

  await reads(page, "refusing demand", 15 / 20, /^tick 15 active 15 size 5 /);
  await reads(page, "refusing peakActive", 0.5, "peakActive 20 runs 3");
});

test("a sweep's page plots metrics against the varied keys, whose values stay text", async (t) => {
  const vary = ["--vary", "params.points=1,2,3", "--vary", `+params.note=plain,${JSON.stringify(MARKUP)}`];
  const page = await report(t, "sweep", "--seeds", "1..2", ...vary);

  await reads(
    page,
    "metrics.score by params.points",
    0.5,
    `params.points 2 params.note=plain 40 params.note=${MARKUP} 40`,
  );
  assert.equal(await page.locator("img").count(), 0);
});

test("a sweep's page opens with the share that met expect at every setting", async (t) => {
  const vary = ["--vary", "params.points=1,2", "--vary", `+params.note=plain,${JSON.stringify(MARKUP)}`];
  const page = await report(t, "sweep", "--seeds", "1", "--set", "expect.tick=20", ...vary);

  await shows(page, "h2 >> nth=0", "Which settings met expect");
  await shows(page, ".heat tbody td", "1 100% 100% 2 100% 100%");
  assert.equal(await page.locator("img").count(), 0);
});

test("a sweep's page names --ticks, and its last label is whole", async (t) => {
  const notes = [..."ABCDEFGH"].map((letter) => `${letter}_WIDE_NAME_WW`);
  const page = await report(t, "sweep", "--seeds", "1", "--ticks", "7", "--vary", `+params.note=${notes}`);

  await shows(page, "main", /With --ticks 7 /);
  assert.equal(await touchesRightEdge(page.locator("figure:has-text('metrics.score by params.note') canvas")), false);
});

test("labels that are cut stay distinct", () => {
  const long = "a_name_that_goes_on";
  const labels = ["short", `${long}_1`, `${long}_2`, `one_${long}_1`, `one_${long}_2`, `two_${long}_1`, `two_${long}_2`];

  const cut = shortened(labels);

  assert.equal(new Set(cut).size, labels.length);
  assert.equal(cut[0], "short");
  assert.ok(cut.every((label) => label.length < long.length));
});

test("a tuning's page plots the response and the target", async (t) => {
  const aim = ["--target", "metrics.score=40", "--precision", "5"];
  const page = await report(t, "tune", "--vary", "params.points=1..3", ...aim);

  await shows(page, "h3", "For metrics.score = 40, set params.points to 2.");
  await reads(page, "over the range", 0.5, "params.points 2 mean 40");
});
