// Takes from the language whatever could make two runs differ.
import { maths, world } from "./host.js";

/** @type {Record<string, any>} */
const globals = globalThis;

// These show the garbage collector, or other threads.
for (const name of ["WeakRef", "FinalizationRegistry", "SharedArrayBuffer", "Atomics"]) delete globals[name];

// Packages read this as a bundler would set it. Nothing of the real environment is here.
globals.process = { env: { NODE_ENV: "production" } };

Object.assign(Math, maths, { random: world.random });

// World time starts at the epoch.
const NativeDate = Date;
const now = () => world.milliseconds();

/** @param {unknown[]} parts */
function WorldDate(...parts) {
  if (!new.target) return new NativeDate(now()).toString();
  return Reflect.construct(NativeDate, parts.length === 0 ? [now()] : parts, new.target);
}
Object.assign(WorldDate, { prototype: NativeDate.prototype, now, parse: NativeDate.parse, UTC: NativeDate.UTC });
Object.defineProperty(WorldDate, "name", { value: "Date" });
NativeDate.prototype.constructor = globals.Date = WorldDate;
