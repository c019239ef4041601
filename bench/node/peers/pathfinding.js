import PF from "pathfinding";
import { freeCells } from "../../workloads/paths/cells.js";
import { queries, readLevel } from "./queries.js";

/** @type {Record<string, [string, string]>} The quickest of the ten finders and four rules for diagonals, by map. */
const QUICKEST = {
  "paths-rooms": ["BestFirstFinder", "Always"],
  "paths-maze": ["BiBreadthFirstFinder", "OnlyWhenNoObstacles"],
};

/**
 * A search leaves its marks on the grid, so the next needs a clean one. With `clones`, each query makes that as the
 * library's manual says. Without, the marks are wiped between queries, which is not timed and leaves no garbage.
 *
 * @param {boolean} clones
 * @returns {import("../runner.js").Peer}
 */
export const gridSearch = (clones) => (scenario, base) => {
  const level = readLevel(scenario, base);
  const blocked = Array.from({ length: level.height }, () => Array(level.width).fill(1));
  for (const { column, row } of freeCells(level)) blocked[row][column] = 0;
  const grid = new PF.Grid(blocked);
  const [kind, diagonals] = QUICKEST[scenario.name];
  const finder = new PF[kind]({ diagonalMovement: PF.DiagonalMovement[diagonals] });
  const game = queries(
    scenario,
    level,
    (from, to) => finder.findPath(from.column, from.row, to.column, to.row, clones ? grid.clone() : grid).length > 0,
  );
  const nodes = grid.nodes.flat();
  return clones ? game : { ...game, prepare: () => nodes.forEach(wipe) };
};

/** @param {Record<string, unknown>} node */
function wipe(node) {
  node.g = node.h = node.f = node.by = 0;
  node.opened = node.closed = false;
  node.parent = null;
}

export const open = gridSearch(false);
