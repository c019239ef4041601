// Takes from the language whatever could make two runs differ.
import { maths, world } from "./host.js";

/** @type {Record<string, any>} */
const globals = globalThis;

// The first two show the garbage collector; a Proxy would run a script's code during a read.
for (const name of ["WeakRef", "FinalizationRegistry", "Proxy", "SharedArrayBuffer", "Atomics"]) delete globals[name];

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
