// The jobs, each with the page of its report.
import { job } from "../case.js";
import { field, fight, list, manyPools, script, testFiles, trace } from "../inputs.js";

/** @typedef {import("../case.js").Case} Case */

/** @type {(kind: string, name: string, usual: number, input: Case["input"]) => Case} a job of one seed */
const oneSeed = (kind, name, usual, input) => ({
  name: `${kind}: ${name}`,
  usual,
  input,
  command: () => `${kind} scenario.yaml --seeds 1 --report page.html`,
  rest: job(kind, () => ({ seeds: "1" })),
});

/** @type {(kind: string, usual: number) => Case} */
const manySeeds = (kind, usual) => ({
  name: `${kind}: seeds`,
  usual,
  input: () => fight({ ticks: 40 }),
  command: (seeds) => `${kind} scenario.yaml --seeds 1..${seeds} --report page.html`,
  rest: job(kind, (seeds) => ({ seeds: `1..${seeds}` })),
});

/** @type {(name: string, usual: number, input: Case["input"]) => Case} the sides are the same, so all is compared */
const diff = (name, usual, input) => ({
  name: `diff: ${name}`,
  usual,
  input,
  command: () => "diff scenario.yaml --set name=other --report page.html",
  rest: job("diff", () => ({ set: { name: "other" } })),
});

/** @type {(name: string, usual: number, input: Case["input"], coverage?: boolean) => Case} */
const test = (name, usual, input, coverage = false) => ({
  name: `test: ${name}`,
  usual,
  input,
  command: () => `test --report page.html --junit tests.xml${coverage ? " --coverage" : ""}`,
  rest: job("test", () => ({ coverage })),
});

/** @type {(seeds: number, more: string) => string} */
const sweep = (seeds, more) => `sweep scenario.yaml --seeds 1..${seeds} ${more}`;

const shortFight = () => fight({ ticks: 1 });
const drones = (/** @type {number} */ count) => field({ Drone: [count, script("drone")] }, { ticks: 60 });

/** @type {Case[]} */
export default [
  manySeeds("size", 20),
  oneSeed("size", "ticks", 1000, (ticks) => fight({ ticks })),
  oneSeed("size", "shots in flight", 10, (volley) => fight({ volley })),
  oneSeed("size", "shots that leak", 10, (volley) => fight({ volley, ticks: 600, shot: { lifeSpan: 0 } })),
  // Each pool's size is confirmed in plays of its own, which have all the other pools in them.
  { ...oneSeed("size", "pools", 10, (count) => manyPools(count)), job: 100 },
  {
    name: "size: shots in flight, with --accept and --out",
    usual: 20,
    input: (volley) => fight({ volley }),
    command: () => "size scenario.yaml --seeds 1 --accept 5% --out sizes.csv",
    rest: job("size", () => ({ seeds: "1", accept: "5%" })),
  },
  {
    name: "size: lives of a trace",
    usual: 30_000,
    input: (lives) => trace(lives, 3),
    command: () => "size play.csv --report page.html",
  },
  {
    name: "size: pools of a trace",
    usual: 100,
    input: (pools) => trace(100 * pools, pools),
    command: () => "size play.csv --report page.html",
  },

  manySeeds("audit", 5),
  oneSeed("audit", "ticks", 300, (ticks) => fight({ ticks })),
  oneSeed("audit", "actors", 300, drones),
  oneSeed("audit", "lives that leak a field", 2, (volley) => fight({ volley, shot: script("leaker") })),
  oneSeed("audit", "types", 5, (count) => manyPools(count, script("drone"))),

  diff("ticks", 300, (ticks) => fight({ ticks })),
  diff("actors", 300, drones),

  manySeeds("sweep", 30),
  {
    name: "sweep: combinations",
    usual: 30,
    input: shortFight,
    command: (count) => sweep(1, `--vary params.damage=1..${count} --out rows.csv --report page.html`),
    rest: job("sweep", (count) => ({ seeds: "1", vary: { "params.damage": list(count, (i) => i + 1) } })),
  },
  oneSeed("sweep", "pools", 100, (count) => manyPools(count)),
  {
    name: "sweep: rows of a baseline",
    usual: 30,
    input: shortFight,
    before: (seeds) => [sweep(seeds, "--out baseline.csv")],
    command: (seeds) => sweep(seeds, "--baseline baseline.csv --set params.damage=9 --junit gate.xml"),
  },
  {
    name: "merge: rows of shards",
    usual: 200,
    input: () => manyPools(1),
    before: (seeds) => [0, 1].map((shard) => sweep(2 * seeds, `--shard ${shard}/2 --out ${shard}.csv`)),
    command: () => "merge 0.csv 1.csv --out rows.csv",
  },
  {
    name: "tune: runs that confirm",
    usual: 100,
    input: shortFight,
    // The score's standard deviation is 2.9 at the answer, and this precision takes so many runs.
    command: (runs) =>
      `tune scenario.yaml --vary params.damage=1..20 --target metrics.score=5 --precision ${5.7 / Math.sqrt(runs)}`,
    rest: job("tune", (runs) => ({
      vary: { "params.damage": "1..20" },
      target: { "metrics.score": 5 },
      precision: 5.7 / Math.sqrt(runs),
    })),
  },

  test("files", 10, (files) => testFiles(files, 2)),
  test("tests in one file", 30, (tests) => testFiles(1, tests)),
  test("files with --coverage", 10, (files) => testFiles(files, 2), true),
];
