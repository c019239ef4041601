// Whole commands on galaga, as a user types them: the first of each, and then again after each edit of a script.
import { deepStrictEqual } from "node:assert";
import { execFileSync, spawnSync } from "node:child_process";
import {
  appendFileSync,
  cpSync,
  mkdirSync,
  mkdtempSync,
  readFileSync,
  rmSync,
  symlinkSync,
  writeFileSync,
} from "node:fs";
import { tmpdir } from "node:os";
import { earlierLauncher } from "./earlier.js";
import { inCheckout, LAUNCHER, PATIENCE_MILLIS } from "./host.js";
import { compared, heapsCompared } from "./table.js";

const SEEDS = 100;
const ROUNDS = 3;
const GALAGA_SCRIPTS = ["boss.js", "player.js", "bee.js", "radar.js", "director.js"];
/** @type {Record<string, string[]>} */
export const COMMANDS = {
  "`run`": ["run", "scenario.yaml"],
  [`\`sweep\` of ${SEEDS} seeds`]: ["sweep", "scenario.yaml", "--seeds", `1..${SEEDS}`, "--out", "rows.jsonl"],
  [`\`size\` of ${SEEDS} seeds`]: ["size", "scenario.yaml", "--seeds", `1..${SEEDS}`],
};

/** A copy of a folder of scripts, with a resident process of its own. */
export class Project {
  folder = mkdtempSync(`${tmpdir()}/tickpool-`);
  edits = 0;

  /**
   * @param {string[]} jvm
   * @param {string[]} scripts those to edit
   */
  constructor(jvm, original = "scripts/galaga", scripts = GALAGA_SCRIPTS) {
    this.scripts = scripts;
    cpSync(inCheckout(original), this.folder, { recursive: true });
    this.env = {
      ...process.env,
      CI: undefined,
      TICKPOOL_RESIDENT: "on",
      XDG_RUNTIME_DIR: this.folder,
      JAVA_OPTS: jvm.join(" "),
    };
  }

  /** Each script in turn gets a line that changes its text, and not the fight. */
  edit() {
    const { scripts } = this;
    appendFileSync(`${this.folder}/${scripts[this.edits % scripts.length]}`, `export const edit${++this.edits} = 1;\n`);
  }

  /**
   * @param {string[]} command
   * @param {Record<string, string>} env
   * @returns {number} nanoseconds
   */
  time([program, ...args], env = {}) {
    const start = performance.now();
    const options = { cwd: this.folder, env: { ...this.env, ...env }, timeout: PATIENCE_MILLIS };
    const { status, stdout, stderr } = spawnSync(program, args, options);
    // With status 1, some seed has missed the scenario's expectations.
    if (status !== 0 && status !== 1) throw new Error(`${args.join(" ")}: ${stderr}`);
    this.printed = String(stdout);
    return (performance.now() - start) * 1e6;
  }

  /** @type {(command: string[], env?: Record<string, string>) => number} */
  timeAfterAnEdit(command, env) {
    this.edit();
    return this.time(command, env);
  }

  /** Lets Node find the peer under the name that the scripts import, and gives the command that runs it. */
  nodePeer() {
    mkdirSync(`${this.folder}/node_modules`);
    symlinkSync(inCheckout("bench/node/fight"), `${this.folder}/node_modules/tickpool`);
    writeFileSync(`${this.folder}/package.json`, '{"type": "module"}');
    writeFileSync(`${this.folder}/bundle.json`, execFileSync(LAUNCHER, ["bundle", `${this.folder}/scenario.yaml`]));
    return [process.execPath, inCheckout("bench/node/fight/main.js"), "bundle.json", String(SEEDS)];
  }

  /** What the Node peer prints, from the rows of the latest sweep. */
  counts() {
    const rows = readFileSync(`${this.folder}/rows.jsonl`, "utf8").trim().split("\n");
    return rows.map((line) => {
      const cells = Object.entries(JSON.parse(line));
      /** @param {RegExp} pattern */
      const named = (pattern) => cells.filter(([column, value]) => pattern.test(column) && value !== null);
      return {
        ticks: named(/^tick$/)[0][1],
        spawns: named(/^pools\..*\.spawned$/).reduce((sum, [, count]) => sum + count, 0),
        ...Object.fromEntries(named(/^metrics\./).map(([column, value]) => [column.slice("metrics.".length), value])),
      };
    });
  }

  close() {
    this.time([LAUNCHER, "stop"]);
    rmSync(this.folder, { recursive: true });
  }
}

/** @type {<T>(lap: () => T) => T[]} */
const rounds = (lap) => Array.from({ length: ROUNDS }, lap);

/**
 * Tickpool's commands follow one another with no pause, so that its compiler gets no time that is not measured.
 *
 * @param {import("./contest.js").Options} options
 */
export async function commands({ against, alone, jvm }) {
  const project = new Project(jvm);
  try {
    const names = Object.keys(COMMANDS);
    /** @param {string} launcher */
    const each = (launcher) => names.map((name) => project.timeAfterAnEdit([launcher, ...COMMANDS[name]]));
    const first = each(LAUNCHER);
    const repeated = rounds(() => each(LAUNCHER));
    project.time([LAUNCHER, "stop"]);
    const peer = project.nodePeer();
    const inNode = rounds(() => project.time(peer));
    deepStrictEqual(JSON.parse(project.printed ?? ""), project.counts(), "Node plays other fights");

    const before = alone ? [] : each(earlierLauncher(against));

    /** @param {number} i */
    const earlierOne = (i) => ({ name: against, nanos: [before[i]] });
    /** @param {number} i */
    const again = (i) => ({ name: `${names[i]}, after an edit`, nanos: repeated.map((round) => round[i]) });
    return [
      ...names.map((_, i) => compared(again(i), earlierOne(i))),
      compared(again(1), { name: "the same scripts in Node", nanos: inNode }),
      ...names.map((name, i) => compared({ name: `the first ${name}`, nanos: [first[i]] }, earlierOne(i))),
    ];
  } finally {
    project.close();
  }
}

/**
 * What the resident process and its runner hold after a collection, before and after a thousand edits.
 *
 * @param {import("./contest.js").Options} options
 */
export async function edits({ jvm }) {
  const project = new Project(jvm);
  /** @param {number} count */
  function heapAfter(count) {
    const run = [LAUNCHER, "run", "scenario.yaml", "--ticks", "60", "--set", "expect=null"];
    for (let i = 0; i < count; i++) project.timeAfterAnEdit(run);
    project.time([LAUNCHER, "status"]);
    const resident = project.printed?.match(/pid (\d+)/)?.[1] ?? "";
    const pids = [
      resident,
      ...String(execFileSync("pgrep", ["-P", resident]))
        .trim()
        .split("\n"),
    ];
    const totals = pids.map((pid) =>
      execFileSync(`${process.env.JAVA_HOME}/bin/jcmd`, [pid, "GC.class_histogram"], { maxBuffer: 2 ** 26 }),
    );
    return totals.reduce((sum, total) => sum + Number(String(total).match(/^Total +\d+ +(\d+)/m)?.[1]), 0);
  }
  try {
    const early = heapAfter(100);
    return [heapsCompared("heap after 1,000 more edits", heapAfter(1000), early)];
  } finally {
    project.close();
  }
}
