// Hands scripts' data to the engine, which reads it in place (see DataReader.java). Nothing here can run their code.
import { objectOf } from "./objects.js";
import { exchange } from "./world.js";

export const outputOf = () => exchange.output;

/** @param {import("./spawn.js").Request} request */
export const argsOf = (request) => request.args;

/** @type {(handle: number, part: number) => object | null} */
export function partOf(handle, part) {
  const actor = objectOf(handle);
  return part === 0 ? actor : (actor.$more?.components[part] ?? null);
}
