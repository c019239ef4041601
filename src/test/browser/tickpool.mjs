// The product as a user starts it, on files in a scratch folder.

import assert from "node:assert/strict";
import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { cpSync, mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { fileURLToPath } from "node:url";

const LAUNCHER = fileURLToPath(new URL("../../../bin/tickpool", import.meta.url));
const TURRET = fileURLToPath(new URL("turret", import.meta.url));
/** These runs are over before an optimising compiler would have paid for its start. */
const ENVIRONMENT = {
  ...process.env,
  TICKPOOL_JIT: "off",
  TICKPOOL_RESIDENT: "off",
  TICKPOOL_TOKEN: "",
  JAVA_OPTS: "-XX:TieredStopAtLevel=1",
};

/** Markup that would show, and run, if a page ever took a user's text for HTML. */
export const MARKUP = `<img src=x onerror="document.body.remove()"></script>'&amp; 한글`;

export const turretScript = readFileSync(join(TURRET, "turret.js"), "utf8");
export const turretYaml = readFileSync(join(TURRET, "scenario.yaml"), "utf8");

/** A copy of the turret's files, which goes when the process ends. */
export function scratchFolder() {
  const folder = mkdtempSync(join(tmpdir(), "tickpool-"));
  cpSync(TURRET, folder, { recursive: true });
  process.on("exit", () => rmSync(folder, { recursive: true, force: true }));
  return folder;
}

export function run(folder, ...words) {
  const { status, stdout, stderr } = spawnSync(LAUNCHER, words, { cwd: folder, env: ENVIRONMENT, encoding: "utf8" });
  assert.equal(status, 0, stderr);
  return stdout;
}

/** A null port gives no `--port`. */
export async function serve(folder, words = [], { token = "", environment = {}, port = 0 } = {}) {
  const env = { ...ENVIRONMENT, ...environment, TICKPOOL_TOKEN: token };
  const child = spawn(LAUNCHER, ["serve", ...(port === null ? [] : ["--port", String(port)]), ...words], { cwd: folder, env });
  let errors = "";
  child.stderr.on("data", (text) => (errors += text));
  const ended = once(child, "close");
  const [line] = await Promise.race([once(createInterface(child.stdout), "line"), ended]);
  assert.match(String(line), /http:/, errors);
  const address = line.slice(line.indexOf("http:"));

  async function call(method, path, body) {
    const response = await fetch(address + path, {
      method,
      headers: { Authorization: `Bearer ${token}` },
      body: typeof body === "object" ? JSON.stringify(body) : body,
    });
    const text = await response.text();
    assert.ok(response.ok, text);
    return text && JSON.parse(text);
  }

  async function stop() {
    child.kill("SIGKILL");
    await ended;
  }

  return { address, port: new URL(address).port, call, stop };
}
