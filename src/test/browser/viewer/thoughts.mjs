import assert from "node:assert/strict";
import { test } from "node:test";
import { eventually, paint, shows } from "../browser.mjs";
import { MARKUP } from "../tickpool.mjs";
import { heroWith, openWorld, slideTo } from "./fixture.mjs";

const [MAGENTA, LIME] = ["#ff00ff", "#00ff00"];

async function find(page, actor) {
  await page.fill("#find", actor);
  await page.press("#find", "Enter");
}

test("drawings show for the tick on screen, by category and by actor", async (t) => {
  const scenario = heroWith(`onTick() {
    const mine = this.name === "hero";
    if (world.tick !== 3) return;
    const options = { color: mine ? "${MAGENTA}" : "${LIME}", category: mine ? "range" : ${JSON.stringify(MARKUP)}, duration: 2 / 60 };
    for (let radius = 20; radius < 22; radius += 0.1) world.draw.circle(this, radius, options);
    world.draw.text(this, ${JSON.stringify(MARKUP)}, options);
  }`);
  scenario.actors.push({ type: "Hero", x: 100 });
  const page = await openWorld(t, scenario, 10);
  const canvas = page.locator("#canvas");
  const seen = (...expected) =>
    eventually(async () =>
      assert.deepEqual([(await paint(canvas, MAGENTA)).count > 0, (await paint(canvas, LIME)).count > 0], expected),
    );
  await seen(false, false);

  await slideTo(page, 4);
  await seen(true, true);
  await shows(page, "#categories", /^range <img src=x/);
  await page.getByLabel("range").uncheck();
  await seen(false, true);
  await page.getByLabel("range").check();
  await find(page, "hero");
  await page.getByLabel("only the selected").check();
  await seen(true, false);
  await slideTo(page, 2);
  await seen(false, false);
});

test("the timeline has the changes of a field, and a click goes to one", async (t) => {
  const scenario = heroWith(`mode = "idle"; kind = "same";
    onTick() { if (world.tick === 20) this.mode = ${JSON.stringify(MARKUP)}; if (world.tick === 40) this.release(); }`);
  const page = await openWorld(t, scenario, 50);

  await find(page, "1");

  await shows(page, "#timeline", /^life mode idle <img src=x/);
  await page.getByRole("button", { name: /^mode: <img.*tick 20$/ }).click();
  await shows(page, "#tick", 20);
  await page.getByRole("button", { name: "return: released, tick 40" }).click();
  await shows(page, "#tick", 40);
});
