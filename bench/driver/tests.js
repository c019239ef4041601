// 200 tests of two simulated seconds each, run again after each edit: by `tickpool test`, and by Vitest on Phaser.
import { strictEqual } from "node:assert";
import { execFileSync } from "node:child_process";
import { cpSync, mkdtempSync, rmSync } from "node:fs";
import { Project } from "./commands.js";
import { Host, inCheckout, LAUNCHER, PATIENCE_MILLIS } from "./host.js";
import { compared } from "./table.js";

/** @typedef {import("./contest.js").Options} Options */

const TESTS = 200;
const NODE_HEAP = "--max-old-space-size=2048";

/** @param {Options} options */
export async function tests(options) {
  const { first, warm } = inTickpool(options);
  const { fresh, kept } = options.alone ? { fresh: [], kept: [] } : await inVitest(options);
  const ours = { name: `${TESTS} tests, after an edit`, nanos: warm };
  const vitestRun = { name: "`vitest run` on Phaser", nanos: fresh };
  return [
    ...(options.alone ? [] : [compared(ours, { name: "Vitest on Phaser, kept running", nanos: kept })]),
    compared(ours, vitestRun),
    compared({ name: "the first `test`", nanos: [first] }, vitestRun),
  ];
}

/**
 * The resident process is stopped before Vitest starts, so that its compiler takes none of Vitest's time.
 *
 * @param {Options} options
 */
function inTickpool({ jvm, warm, rounds }) {
  const project = new Project(["-Xmx1g", ...jvm], "bench/workloads/guards", ["guard.js"]);
  function lap() {
    const nanos = project.timeAfterAnEdit([LAUNCHER, "test", "--json"]);
    /** @type {{ status: string }[]} */
    const results = JSON.parse(project.printed ?? "").tests;
    strictEqual(results.filter(({ status }) => status === "passed").length, TESTS, "tests fail in Tickpool");
    return nanos;
  }
  try {
    const first = lap();
    const end = performance.now() + warm * 1000;
    while (performance.now() < end) lap();
    return { first, warm: Array.from({ length: rounds }, lap) };
  } finally {
    project.close();
  }
}

/** @param {Options} options */
async function inVitest({ rounds }) {
  // A copy to edit, below bench/ so that it finds the packages.
  const folder = mkdtempSync(inCheckout("bench/target/vitest-"));
  for (const part of ["vitest", "peers"]) {
    cpSync(inCheckout(`bench/node/${part}`), `${folder}/${part}`, { recursive: true });
  }
  const host = new Host([process.execPath, NODE_HEAP, `${folder}/vitest/rerun.js`]);
  let edit = 0;
  const rerun = async () => (await host.ask({ edit: ++edit })).passed;
  async function run() {
    const command = [inCheckout("bench/node_modules/vitest/vitest.mjs"), "run", "--reporter=json"];
    const env = { ...process.env, NODE_OPTIONS: NODE_HEAP };
    const report = execFileSync(process.execPath, command, { cwd: `${folder}/vitest`, env, timeout: PATIENCE_MILLIS });
    return JSON.parse(String(report)).numPassedTests;
  }
  try {
    return { fresh: await laps(rounds, run), kept: await laps(rounds, rerun) };
  } finally {
    await Host.stopAll();
    rmSync(folder, { recursive: true });
  }
}

/**
 * Nanoseconds for each round, after one that fills the caches.
 *
 * @param {number} rounds
 * @param {() => Promise<number>} countPassed
 */
async function laps(rounds, countPassed) {
  const nanos = [];
  for (let round = 0; round <= rounds; round++) {
    const start = performance.now();
    strictEqual(await countPassed(), TESTS, "tests fail in Vitest");
    nanos.push((performance.now() - start) * 1e6);
  }
  return nanos.slice(1);
}
