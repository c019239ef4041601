// The download with its own Java, as a job in a container uses it: every command starts with no resident process.
import { execFileSync } from "node:child_process";
import { cpSync, mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { COMMANDS, Project } from "./commands.js";
import { earlierLauncher } from "./earlier.js";
import { inCheckout } from "./host.js";
import { bundled, Service } from "./service.js";
import { compared } from "./table.js";

const SWEEP_ROUNDS = 3;

/**
 * Builds it, and moves it away from where its caches were made.
 *
 * @param {string} folder
 * @returns {string} its launcher
 */
function download(folder) {
  const build = ["-B", "-q", "-Pruntime", "-Dmaven.test.skip", "-Dassembly.skipAssembly", "package"];
  execFileSync("mvn", build, { cwd: inCheckout("."), stdio: ["ignore", 2, 2] });
  cpSync(inCheckout("target/linked"), folder, { recursive: true, preserveTimestamps: true });
  cpSync(inCheckout("bin"), `${folder}/bin`, { recursive: true });
  rmSync(inCheckout("target/linked"), { recursive: true });
  return `${folder}/bin/tickpool`;
}

/**
 * @param {string} launcher
 * @param {string[]} jvm
 * @param {object} scenario
 * @returns {Promise<number>} nanoseconds
 */
async function untilFirstStep(launcher, jvm, scenario) {
  const start = performance.now();
  const service = new Service(launcher, jvm);
  try {
    await service.ask(`worlds/${(await service.ask("worlds", scenario)).id}/step`, {});
    return (performance.now() - start) * 1e6;
  } finally {
    await service.stop();
  }
}

/** @param {import("./contest.js").Options} options */
export async function cold({ against, jvm, rounds }) {
  const folder = mkdtempSync(`${tmpdir()}/tickpool-`);
  const project = new Project(jvm);
  const launchers = [download(folder), earlierLauncher(against)];
  const [run, sweep] = Object.values(COMMANDS);
  const galaga = bundled("scripts/galaga/scenario.yaml");

  /** @type {(name: string, count: number, time: (launcher: string) => number | Promise<number>) => Promise<string[]>} */
  async function inTurns(name, count, time) {
    /** @type {number[][]} */
    const nanos = [[], []];
    for (let round = 0; round < count; round++) {
      for (const [side, launcher] of launchers.entries()) nanos[side].push(await time(launcher));
    }
    return compared({ name, nanos: nanos[0] }, { name: against, nanos: nanos[1] });
  }

  try {
    const alone = { TICKPOOL_RESIDENT: "off" };
    const rows = [
      await inTurns("`run`", rounds, (launcher) => project.time([launcher, ...run], alone)),
      await inTurns("`serve`, until a step is answered", rounds, (launcher) => untilFirstStep(launcher, jvm, galaga)),
      await inTurns("`sweep`", SWEEP_ROUNDS, (launcher) => project.time([launcher, ...sweep], alone)),
    ];
    for (const launcher of launchers) project.time([launcher, ...sweep]);
    /** @param {string[]} command */
    const afterAnEdit = (command) => (/** @type {string} */ launcher) =>
      project.timeAfterAnEdit([launcher, ...command]);
    rows.push(await inTurns("`sweep` after an edit, with a resident", SWEEP_ROUNDS, afterAnEdit(sweep)));
    rows.push(await inTurns("`run` after an edit, with a resident", rounds, afterAnEdit(run)));
    return rows;
  } finally {
    project.close();
    rmSync(folder, { recursive: true });
  }
}
