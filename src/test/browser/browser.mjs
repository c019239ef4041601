// A real Chromium or Firefox, and pages that fail their test on any error or on a request to another host.

import assert from "node:assert/strict";
import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { chromium, firefox } from "playwright-core";

const PATIENCE = 60_000;

/** Firefox has no switch for its background requests. Without name lookups, none of them leaves the machine. */
const OFFLINE_FIREFOX = {
  "network.dns.disabled": true,
  "network.trr.mode": 5,
  "network.captive-portal-service.enabled": false,
  "browser.region.update.enabled": false,
  "dom.push.connection.enabled": false,
};

export function launchBrowser() {
  if (process.env.TEST_BROWSER === "firefox") {
    // This channel drives a stock Firefox, over WebDriver BiDi.
    const executablePath = locate("FIREFOX", ["firefox-esr", "firefox"]);
    return firefox.launch({ channel: "moz-firefox", executablePath, firefoxUserPrefs: OFFLINE_FIREFOX });
  }
  return chromium.launch({ executablePath: chromiumPath(), args: ["--disable-gpu", "--disable-quic"] });
}

export const chromiumPath = () => locate("CHROMIUM", ["chromium", "chromium-browser", "google-chrome"]);

function locate(variable, names) {
  const onPath = names.flatMap((name) => process.env.PATH.split(delimiter).map((folder) => join(folder, name)));
  const path = process.env[variable] ?? onPath.find(existsSync);
  assert.ok(path, `put ${names[0]} on the PATH, or its path in ${variable}`);
  return path;
}

export async function openPage(test, browser, address, options) {
  const context = await browser.newContext({ viewport: { width: 1280, height: 800 }, ...options });
  const page = await context.newPage();
  page.setDefaultTimeout(PATIENCE);
  const faults = [];
  page.on("pageerror", (error) => faults.push(error.stack));
  page.on("console", (message) => /Content Security Policy/.test(message.text()) && faults.push(message.text()));
  page.on("request", (request) => {
    const { protocol, host } = new URL(request.url());
    if (protocol !== "data:" && host !== new URL(address).host) faults.push(`requested ${request.url()}`);
  });
  test.after(async () => {
    await context.close();
    assert.deepEqual(faults, []);
  });
  await page.goto(address);
  return page;
}

/** Repeats the assertions until they hold. */
export async function eventually(assertions) {
  for (const deadline = Date.now() + PATIENCE; ; await sleep(30)) {
    try {
      return await assertions();
    } catch (failure) {
      if (Date.now() > deadline) throw failure;
    }
  }
}

/** Waits for an element's text to equal a string or match a pattern. Runs of white space count as one space. */
export function shows(page, selector, expected) {
  return eventually(async () => {
    const text = (await page.locator(selector).allInnerTexts()).join(" ").replace(/\s+/g, " ").trim();
    if (expected instanceof RegExp) assert.match(text, expected);
    else assert.equal(text, String(expected));
  });
}

/** How many of a canvas's pixels have this colour, and their middle in the page's pixels; as `{count, x, y}`. */
export function paint(canvas, colour) {
  return canvas.evaluate((element, wanted) => {
    const probe = document.createElement("canvas").getContext("2d");
    probe.fillStyle = wanted;
    probe.fillRect(0, 0, 1, 1);
    const target = probe.getImageData(0, 0, 1, 1).data;
    const { data, width } = element.getContext("2d").getImageData(0, 0, element.width, element.height);
    let [count, x, y] = [0, 0, 0];
    for (let at = 0; at < data.length; at += 4) {
      if (Math.hypot(data[at] - target[0], data[at + 1] - target[1], data[at + 2] - target[2]) > 24) continue;
      count++;
      x += (at / 4) % width;
      y += Math.floor(at / 4 / width);
    }
    const box = element.getBoundingClientRect();
    return { count, x: box.x + x / count, y: box.y + y / count };
  }, colour);
}

/** Whether anything is drawn in a canvas's last column of pixels, as a label that is cut off would be. */
export function touchesRightEdge(canvas) {
  return canvas.evaluate((element) =>
    element.getContext("2d").getImageData(element.width - 1, 0, 1, element.height).data.some(Boolean),
  );
}

/** The value of a custom property of the theme. */
export function themeColour(page, name) {
  return page.evaluate((property) => getComputedStyle(document.body).getPropertyValue(property), `--${name}`);
}
