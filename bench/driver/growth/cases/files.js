// What a scenario reads, and what `run` and `bundle` write.
import { play } from "../case.js";
import { field, fight, list, manyPools, modules, named, pattern, script, stage, table, tiledMap } from "../inputs.js";

/** @type {import("../case.js").Case[]} */
export default [
  play("cells of a map", 128 * 128, (cells) => tiledMap(Math.round(Math.sqrt(cells)))),
  play("objects of a map", 2000, (count) => tiledMap(1, count)),
  play("rows of a CSV table", 3000, (rows) => table(rows, "csv")),
  play("rows of a workbook", 2000, (rows) => table(rows, "xlsx")),
  play("types from a table's rows", 300, (rows) =>
    table(
      rows,
      "csv",
      named(rows, "Item", (i) => ({ row: `items.item${i}` })),
    ),
  ),
  play("bullets of a pattern", 3000, (shots) => pattern(1, shots)),
  play("actions of a pattern", 300, (actions) => pattern(actions, 1)),
  { ...play("JavaScript modules", 100, (count) => modules(count, "js")), fresh: true },
  { ...play("TypeScript modules", 50, (count) => modules(count, "ts")), fresh: true },
  { ...play("CommonJS modules of a package", 50, (count) => modules(count, "cjs", "rules")), fresh: true },
  play("types that extend a base's", 300, stage),
  {
    name: "modules of a bundle",
    usual: 100,
    input: (count) => modules(count, "js"),
    command: () => "bundle scenario.yaml",
  },
  {
    name: "ticks of --trace",
    usual: 3600,
    input: (ticks) => fight({ ticks }),
    command: () => "run scenario.yaml --trace run.csv",
  },
  {
    name: "pools of --report",
    usual: 100,
    input: (count) => manyPools(count),
    command: () => "run scenario.yaml --report page.html",
  },
  {
    name: "types changed by --set",
    usual: 30,
    input: (count) => manyPools(count),
    command: (count) => `run scenario.yaml ${list(count, (i) => `--set=types.Type${i}.speed=1`).join(" ")}`,
  },
  {
    name: "actors of --dump-at",
    usual: 2000,
    input: (count) => field({ Drone: [count, script("drone")] }, { ticks: 2 }),
    command: () => "run scenario.yaml --dump-at 1",
  },
];
