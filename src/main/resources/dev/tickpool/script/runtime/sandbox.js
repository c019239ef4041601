// Takes from the language whatever could make two runs differ.
import { maths, world } from "./host.js";

/** @type {Record<string, any>} */
const globals = globalThis;

// The first two show the garbage collector; a Proxy would run a script's code during a read.
for (const name of ["WeakRef", "FinalizationRegistry", "Proxy", "SharedArrayBuffer", "Atomics"]) delete globals[name];

/** @type {(length: number, side: number) => number} */
const extend = (length, side) => maths.hypot(length, +side);

/** @type {Record<string, (...values: number[]) => number>} */
const exact = {
  sin: (x) => maths.sin(+x),
  cos: (x) => maths.cos(+x),
  tan: (x) => maths.tan(+x),
  asin: (x) => maths.asin(+x),
  acos: (x) => maths.acos(+x),
  atan: (x) => maths.atan(+x),
  atan2: (y, x) => maths.atan2(+y, +x),
  sinh: (x) => maths.sinh(+x),
  cosh: (x) => maths.cosh(+x),
  tanh: (x) => maths.tanh(+x),
  asinh: (x) => maths.asinh(+x),
  acosh: (x) => maths.acosh(+x),
  atanh: (x) => maths.atanh(+x),
  exp: (x) => maths.exp(+x),
  expm1: (x) => maths.expm1(+x),
  log: (x) => maths.log(+x),
  log1p: (x) => maths.log1p(+x),
  log2: (x) => maths.log2(+x),
  log10: (x) => maths.log10(+x),
  cbrt: (x) => maths.cbrt(+x),
  pow: (x, y) => maths.pow(+x, +y),
  hypot: (...sides) => (sides.length === 2 ? maths.hypot(+sides[0], +sides[1]) : sides.reduce(extend, 0)),
  random: () => world.random(),
};
Object.assign(Math, exact);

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
