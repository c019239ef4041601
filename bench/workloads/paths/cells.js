/** The letters of a level's property `cells`, which has one for each tile, row by row. */
export const [FREE, SOLID] = ".#";

/** @typedef {{ width: number, tileWidth: number, properties: Record<string, any> }} Level as `world.map` has it */
/** @typedef {{ column: number, row: number, x: number, y: number }} Cell with its centre in the world */

/**
 * @param {Level} level
 * @returns {Cell[]}
 */
export function freeCells({ width, tileWidth, properties: { cells } }) {
  const free = [];
  for (let i = 0; i < cells.length; i++) {
    const [column, row] = [i % width, Math.floor(i / width)];
    if (cells[i] === FREE) free.push({ column, row, x: (column + 0.5) * tileWidth, y: -(row + 0.5) * tileWidth });
  }
  return free;
}

/**
 * Gives a function that picks a free cell at each call.
 *
 * @param {Level | null} level
 * @param {{ int(min: number, max: number): number }} random
 */
export function cellPicker(level, random) {
  if (!level) throw new Error("The scenario needs a map.");
  const free = freeCells(level);
  return () => free[random.int(0, free.length - 1)];
}
