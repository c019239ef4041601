// Hands scripts' data to the engine, which reads it in place (see DataReader.java). Nothing here can run their code.
import { objectOf } from "./objects.js";
import { exchange } from "./world.js";

/** @typedef {unknown[]} Tray an array of one, which the engine shares */

/** @param {Tray} tray */
export function showOutput(tray) {
  tray[0] = exchange.output;
}

/** @type {(tray: Tray, request: import("./spawn.js").Request) => void} */
export function showArgs(tray, request) {
  tray[0] = request.args;
}

/** @type {(tray: Tray, handle: number, part: number) => void} */
export function showPart(tray, handle, part) {
  const actor = objectOf(handle);
  tray[0] = part === 0 ? actor : (actor.$more?.components[part] ?? null);
}
