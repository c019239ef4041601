// `world.draw`. Every call is checked here, so that it does the same to a script whether or not anything is kept.
import { checkOptions, checkPoint, finite, refuse, text } from "./checks.js";
import { drawings } from "./host.js";

const OPTIONS = ["color", "category", "duration"];
const MOST_POINTS = 10_000;

/** @type {boolean | undefined} */
let kept;

export const draw = Object.freeze({
  /** @type {(from: unknown, to: unknown, options?: unknown) => void} */
  line(from, to, options) {
    add("line", [...pointOf(from, "line's first argument"), ...pointOf(to, "line's second argument")], options);
  },

  /** @type {(centre: unknown, radius: unknown, options?: unknown) => void} */
  circle(centre, radius, options) {
    add("circle", [...pointOf(centre, "circle's first argument"), size(radius, "circle's radius")], options);
  },

  /** @type {(from: unknown, angle: unknown, spread: unknown, range: unknown, options?: unknown) => void} */
  cone(from, angle, spread, range, options) {
    const apex = pointOf(from, "cone's first argument");
    add("cone", [...apex, finite(angle, "cone's angle"), size(spread, "cone's spread"), size(range, "cone's range")], options);
  },

  /** @type {(points: unknown, options?: unknown) => void} */
  path(points, options) {
    if (!Array.isArray(points)) return refuse("path's first argument", "a list of points", points);
    const numbers = [];
    for (const point of points) numbers.push(...pointOf(point, "each of path's points"));
    add("path", numbers, options);
  },

  /** @type {(at: unknown, words: unknown, options?: unknown) => void} */
  text(at, words, options) {
    add("text", pointOf(at, "text's first argument"), options, String(words));
  },
});

/** @type {(kind: string, numbers: number[], options: any, words?: string) => void} */
function add(kind, numbers, options = {}, words = undefined) {
  checkOptions(options, OPTIONS, "a drawing's options", "an option of a drawing");
  const { color, category = "general", duration = 0 } = options;
  if (color !== undefined) text(color, "a drawing's color");
  text(category, "a drawing's category");
  if (typeof duration !== "number" || !(duration >= 0)) refuse("a drawing's duration", "0 or more seconds", duration);
  if (!(kept ??= drawings.areKept())) return;
  if (numbers.length > 2 * MOST_POINTS) drawings.drop();
  else drawings.add(kind, category, color, duration, words, ...numbers);
}

/** @type {(point: any, what: string) => number[]} */
function pointOf(point, what) {
  const [x, y] = [point?.x, point?.y];
  if (!Number.isFinite(x) || !Number.isFinite(y)) checkPoint(point, x, y, 0, what);
  return [x, y];
}

/** @type {(value: unknown, what: string) => number} */
const size = (value, what) => (finite(value, what) >= 0 ? Number(value) : refuse(what, "0 or more", value));
