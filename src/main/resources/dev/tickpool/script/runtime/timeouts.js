// `setTimeout` and its kin, on world time. These timers belong to the world, and so outlast the life that set them.
import { refuse } from "./checks.js";
import { timers } from "./host.js";

/** @type {Map<number, unknown>} the engine's timers, by the numbers that scripts know them by */
const waiting = new Map();
let lastId = 0;

/** @type {(callback: unknown, milliseconds: unknown, args: unknown[], repeats: boolean) => number} */
function set(callback, milliseconds, args, repeats) {
  if (typeof callback !== "function") {
    return refuse(`${repeats ? "setInterval" : "setTimeout"}'s callback`, "a function", callback);
  }
  const id = lastId + 1;
  const fire = () => {
    if (!repeats) waiting.delete(id);
    callback(...args);
  };
  // A period of 0 would never let the tick end, so it is 1 ms, as in Node.
  const seconds = Math.max(Number(milliseconds) || 0, repeats ? 1 : 0) / 1000;
  waiting.set(id, timers.forWorld(repeats, seconds, fire));
  return (lastId = id);
}

/** @param {unknown} id */
function clear(id) {
  const timer = waiting.get(Number(id));
  if (waiting.delete(Number(id))) timers.cancel(timer);
}

/** @type {(repeats: boolean) => (callback: unknown, milliseconds?: unknown, ...args: unknown[]) => number} */
const setter = (repeats) => (callback, milliseconds, ...args) => set(callback, milliseconds, args, repeats);

Object.assign(globalThis, {
  setTimeout: setter(false),
  setInterval: setter(true),
  clearTimeout: clear,
  clearInterval: clear,
});
