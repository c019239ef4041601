// Times each case at its usual count and at ten times that, on the command line and over REST.
import { spawnSync } from "node:child_process";
import { cpSync, mkdtempSync } from "node:fs";
import { Project } from "../commands.js";
import { inCheckout, LAUNCHER } from "../host.js";
import { Service } from "../service.js";
import { digits, duration, line } from "../table.js";
import files from "./cases/files.js";
import service from "./cases/service.js";
import space from "./cases/space.js";
import tools from "./cases/tools.js";
import worlds from "./cases/worlds.js";
import { write } from "./inputs.js";

/** @typedef {import("./case.js").Case} Case */

/**
 * The command line, or REST.
 *
 * @typedef {object} Way
 * @property {string} name
 * @property {number} noise nanoseconds by which equal runs differ
 * @property {(each: Case) => boolean} takes
 * @property {(each: Case, count: number) => Promise<() => unknown>} prepare gives what is timed
 * @property {() => Promise<unknown>} tidy
 */

const CASES = Object.entries({ worlds, space, files, tools, service }).flatMap(([group, cases]) =>
  cases.map((each) => ({ ...each, name: `${group}: ${each.name}` })),
);
const RUN_LIMIT_MILLIS = 30_000;
/** The largest cases spawn or plan for all their actors in one tick, and so allocate more than the service's default. */
const ROOM_FOR_A_LARGE_TICK = `-Dtickpool.limits.tickAllocationBytes=${2 ** 32}`;
const CASE_MILLIS = 800;
const MOST_ROUNDS = 5;
/** Ten times the data leaves the processor's caches, and sorting it takes 13 times as long. */
const TOLERANCE = 2;

/** @param {import("../contest.js").Options} options */
export async function growth({ jvm, only }) {
  const project = new Project(["-Xmx1g", ...jvm], "bench/workloads/growth", []);
  const server = new Service(LAUNCHER, [ROOM_FOR_A_LARGE_TICK, ...jvm], RUN_LIMIT_MILLIS);
  try {
    const rows = [];
    for (const way of [commandLine(project), rest(project, server)]) {
      for (const each of CASES.filter(way.takes)) {
        const name = `${way.name}, ${each.name}`;
        if (!only.test(name)) continue;
        const row = await measure(each, way).then(
          (times) => cells(name, each, times, way),
          (error) => failed(name, error),
        );
        console.error(`    ${line(row)}`);
        rows.push(row);
        await way.tidy();
      }
    }
    if (rows.length === 0) throw new Error(`no case matches ${only}`);
    return rows;
  } finally {
    await server.stop();
    project.close();
  }
}

/**
 * The best nanoseconds at a count of 1, at the usual count and at ten times that. The largest goes first, so that the
 * code is as warm for the others. A case that seems to grow too fast gets a further round.
 *
 * @param {Case} each
 * @param {Way} way
 */
async function measure(each, way) {
  const counts = [1, each.usual, 10 * each.usual];
  const best = counts.map(() => Infinity);
  /** @type {(() => unknown)[]} */
  const runs = [];
  async function round() {
    for (const i of [2, 1, 0]) {
      if (each.fresh || !runs[i]) runs[i] = await way.prepare(each, counts[i]);
      const start = performance.now();
      await runs[i]();
      best[i] = Math.min(best[i], (performance.now() - start) * 1e6);
    }
  }
  await round();
  if (each.once) return best;
  const end = performance.now() + CASE_MILLIS;
  for (let done = 1; done < MOST_ROUNDS && performance.now() < end; done++) await round();
  if (growsTooFast(each, best, way)) await round();
  return best;
}

/** @type {(times: number[], way: Way) => number} without the fixed cost, which would hide growth */
const ratio = ([fixed, usual, large], { noise }) => Math.max(large - fixed, noise) / Math.max(usual - fixed, noise);

/** @type {(each: Case, times: number[], way: Way) => boolean} */
const growsTooFast = ({ job = 10 }, times, way) => ratio(times, way) > TOLERANCE * job;

/** @type {(name: string, each: Case, times: number[], way: Way) => string[]} */
function cells(name, each, times, way) {
  const [fixed, usual, large] = times.map(duration);
  const count = (/** @type {number} */ factor) => (factor * each.usual).toLocaleString("en");
  const bound = times[1] - times[0] < way.noise ? "at least " : "";
  const mark = growsTooFast(each, times, way) ? ", **faster than its job**" : "";
  return [
    `${name}, ${count(10)}: ${large}`,
    `${count(1)}: ${usual}; 1: ${fixed}`,
    `${bound}${digits(ratio(times, way))} times as long${mark}`,
  ];
}

/** @type {(name: string, error: Error) => string[]} */
function failed(name, error) {
  process.exitCode = 1;
  return [name, "", `**failed**: ${error.message.split("\n")[0].slice(0, 300)}`];
}

/**
 * Writes a case's input into a new folder.
 *
 * @param {Project} project
 * @param {import("./inputs.js").Files} input
 * @returns {(command: string) => string} runs a command there, and gives what it prints
 */
function folderWith(project, input) {
  const cwd = mkdtempSync(`${project.folder}/case-`);
  for (const path of ["growth", "scatter.js"]) {
    cpSync(inCheckout(`bench/workloads/${path}`), `${cwd}/${path}`, { recursive: true });
  }
  write(cwd, input);
  return (command) => {
    const options = { cwd, env: project.env, timeout: RUN_LIMIT_MILLIS, maxBuffer: 2 ** 28 };
    const { error, status, stdout, stderr } = spawnSync(LAUNCHER, command.split(" "), options);
    // Status 1 is a finding, which some cases are made to have.
    if (error || (status !== 0 && status !== 1)) throw error ?? new Error(String(stderr) || String(stdout));
    return String(stdout);
  };
}

/** @type {(project: Project) => Way} */
const commandLine = (project) => ({
  name: "command",
  noise: 20e6,
  takes: (each) => each.command !== undefined,
  async prepare({ input, before, command }, count) {
    const tickpool = folderWith(project, input(count));
    before?.(count).forEach((words) => tickpool(words));
    return () => command && tickpool(command(count));
  },
  tidy: async () => {},
});

/** @type {(project: Project, server: Service) => Way} */
const rest = (project, server) => ({
  name: "REST",
  noise: 10e6,
  takes: (each) => each.rest !== undefined,
  async prepare({ input, rest }, count) {
    const files = input(count);
    const tests = Object.keys(files).some((path) => path.endsWith(".test.js")) ? " --tests" : "";
    const scenario = JSON.parse(folderWith(project, files)(`bundle scenario.yaml${tests}`));
    return /** @type {import("./case.js").Requests} */ (rest)(server, scenario, count);
  },
  tidy: () => server.removeWorlds(),
});
