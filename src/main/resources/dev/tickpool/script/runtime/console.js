// `console`, which writes to the world's log.
import { Actor } from "./actor.js";
import { world } from "./host.js";

/** @type {(key: string, value: unknown) => unknown} */
function simplify(_key, value) {
  if (value instanceof Actor) return `${value.type}#${value.id}`;
  if (value instanceof Map || value instanceof Set) return [...value];
  return typeof value === "bigint" ? `${value}` : value;
}

/** @param {unknown} value */
function show(value) {
  if (typeof value !== "object" || value === null || value instanceof Error) return String(value);
  if (value instanceof Actor) return simplify("", value);
  try {
    return JSON.stringify(value, simplify);
  } catch {
    return "[circular]";
  }
}

/** @param {unknown[]} values */
const log = (...values) => void world.log(values.map(show).join(" "));

Object.assign(globalThis, { console: { log, info: log, warn: log, error: log, debug: log } });
