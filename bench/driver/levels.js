// The levels of the path workloads, written as Tiled maps. In each, every free cell can be reached from every other.
import { mkdirSync, writeFileSync } from "node:fs";
import { stream } from "../node/fight/random.js";
import { FREE, SOLID } from "../workloads/paths/cells.js";
import { inCheckout } from "./host.js";

/** @typedef {ReturnType<typeof stream>} Random */

const SEED = 1;
const SIDE = 256;
const TILE = 16;
const ROOM = 16;
const DOOR = 2;

/**
 * A lattice of 16 × 16 rooms, with a door at a random place in each wall between two.
 *
 * @param {Random} random
 * @param {(column: number, row: number) => void} dig
 */
function rooms(random, dig) {
  for (let row = 1; row < SIDE - 1; row++) {
    for (let column = 1; column < SIDE - 1; column++) if (row % ROOM && column % ROOM) dig(column, row);
  }
  for (let wall = ROOM; wall < SIDE; wall += ROOM) {
    for (let corner = 0; corner < SIDE; corner += ROOM) {
      const place = () => corner + random.int(1, ROOM - DOOR - 1);
      const [row, column] = [place(), place()];
      for (let i = 0; i < DOOR; i++) {
        dig(wall, row + i);
        dig(column + i, wall);
      }
    }
  }
}

/**
 * A maze with no loops, dug depth first. Its corridors and walls are one tile wide.
 *
 * @param {Random} random
 * @param {(column: number, row: number) => void} dig
 */
function maze(random, dig) {
  const trail = [[1, 1]];
  const visited = new Set([String(trail[0])]);
  dig(1, 1);
  while (trail.length > 0) {
    const [column, row] = trail[trail.length - 1];
    const choices = [-2, 2]
      .flatMap((step) => [
        [column + step, row],
        [column, row + step],
      ])
      .filter((cell) => cell.every((place) => place > 0 && place < SIDE - 1) && !visited.has(String(cell)));
    if (choices.length === 0) {
      trail.pop();
      continue;
    }
    const next = choices[random.int(0, choices.length - 1)];
    dig((column + next[0]) / 2, (row + next[1]) / 2);
    dig(next[0], next[1]);
    visited.add(String(next));
    trail.push(next);
  }
}

/**
 * Writes `bench/target/levels/NAME.tmj`. Scripts cannot read a layer's tiles, so the property `cells` repeats them.
 *
 * @param {"rooms" | "maze"} name
 */
export function writeLevel(name) {
  const cells = Array(SIDE * SIDE).fill(SOLID);
  ({ rooms, maze })[name](stream(SEED, name), (column, row) => (cells[row * SIDE + column] = FREE));
  const extent = { width: SIDE, height: SIDE };
  const tile = { tilewidth: TILE, tileheight: TILE };
  const map = {
    type: "map",
    orientation: "orthogonal",
    ...extent,
    ...tile,
    properties: [{ name: "cells", type: "string", value: cells.join("") }],
    tilesets: [{ firstgid: 1, name: "stone", tilecount: 1, columns: 1, image: "stone.png", ...tile }],
    layers: [{ type: "tilelayer", name: "walls", ...extent, data: cells.map((cell) => Number(cell === SOLID)) }],
  };
  mkdirSync(inCheckout("bench/target/levels"), { recursive: true });
  writeFileSync(inCheckout(`bench/target/levels/${name}.tmj`), JSON.stringify(map));
}
