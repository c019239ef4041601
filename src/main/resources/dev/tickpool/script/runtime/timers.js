// Timers and coroutines. The engine keeps the time, calls the callbacks, and hands each coroutine back to `resume`.
import { describe, refuse } from "./checks.js";
import { timers } from "./host.js";
import { Walk } from "./paths.js";

/** @typedef {{cancel(): void}} Cancellable */

/** What `resume` gives when a coroutine has ended. */
export const DONE = -1;

const GeneratorPrototype = Object.getPrototypeOf(function* () {}).prototype;

/** @type {(value: any) => boolean} */
export const isGenerator = (value) => Object.prototype.isPrototypeOf.call(GeneratorPrototype, value);

/** Only methods, since a script may keep fields of its own on a handle. */
export class Timer {
  #timer;

  /** @param {unknown} timer the engine's */
  constructor(timer) {
    this.#timer = timer;
    // Bound, as a listener's is, so that it can be handed on as a callback.
    this.cancel = () => timers.cancel(timer);
  }

  pause() {
    timers.pause(this.#timer);
  }

  resume() {
    timers.resume(this.#timer);
  }

  /** @returns {boolean} */
  isPaused() {
    return timers.isPaused(this.#timer);
  }

  /** @returns {number} */
  timeLeft() {
    return timers.timeLeft(this.#timer);
  }
}

/** @type {(handle: number, self: object, seconds: number, callback: Function) => Timer} */
export function after(handle, self, seconds, callback) {
  return new Timer(timers.after(handle, seconds, callback, self));
}

/** @type {(handle: number, self: object, seconds: number, callback: Function) => Timer} */
export function every(handle, self, seconds, callback) {
  return new Timer(timers.every(handle, seconds, callback, self));
}

/** @type {(handle: number, self: object, coroutine: unknown) => Timer} */
export function start(handle, self, coroutine) {
  const generator = typeof coroutine === "function" ? coroutine.call(self) : coroutine;
  if (!isGenerator(generator)) {
    refuse("a coroutine", "a generator or a generator function (function*), and not async", generator);
  }
  return new Timer(timers.start(handle, generator));
}

/**
 * @param {Generator<unknown>} generator
 * @returns {number} the seconds to wait
 */
export function resume(generator) {
  const { done, value } = generator.next();
  // One `return`, as in spawn.js.
  const seconds = value === undefined ? 0 : value;
  return done ? DONE : typeof seconds === "number" && seconds >= 0 ? seconds : refuseYield(generator, value);
}

/** @type {(generator: Generator<unknown>, value: unknown) => never} */
function refuseYield(generator, value) {
  const awaited = isGenerator(value) ? "a generator" : value instanceof Walk ? "a walk" : null;
  const hint = awaited ? ` (use yield* for ${awaited})` : "";
  const message = `a coroutine must yield nothing, or 0 or more seconds, but yielded ${describe(value)}${hint}`;
  // An Error would remember this line. Text that is thrown into the generator takes the place of its yield.
  timers.fail(message);
  generator.throw(message);
  throw new TypeError(message);
}
