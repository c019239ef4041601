// The level and the queries of a path workload, as its script has them.
import { readFileSync } from "node:fs";
import { cellPicker } from "../../workloads/paths/cells.js";
import { stream } from "../fight/random.js";

/** @typedef {import("../../workloads/paths/cells.js").Cell} Cell */

/**
 * @param {any} scenario
 * @param {URL} base
 */
export function readLevel(scenario, base) {
  const { width, height, tilewidth, properties } = JSON.parse(readFileSync(new URL(scenario.map.file, base), "utf8"));
  return { width, height, tileWidth: tilewidth, properties: { cells: properties[0].value } };
}

/**
 * A game in which each tick is one query. Its one spawn stands for the scenario's seeker.
 *
 * @param {any} scenario
 * @param {import("../../workloads/paths/cells.js").Level} level
 * @param {(from: Cell, to: Cell) => boolean} reaches
 * @returns {import("../runner.js").Game}
 */
export function queries({ seed }, level, reaches) {
  const anyCell = cellPicker(level, stream(seed, "queries"));
  const counts = { spawns: 1, found: 0 };
  return {
    counts,
    tick() {
      if (reaches(anyCell(), anyCell())) counts.found++;
    },
  };
}
