// The world's queries by kind and by place.
import { finite, number, point, refuse } from "./checks.js";
import { queries } from "./host.js";
import { objectOf, objectOrNull, objects } from "./objects.js";

/** The engine's kinds, by the name of a type or of a channel. */
const kinds = { types: new Map(), channels: new Map() };

/** The handles that the last query found. */
let found = /** @type {number[]} */ (queries.found());

/** @param {number} count */
export function readFound(count) {
  if (count > found.length) found = queries.found();
  const handles = found;
  const result = [];
  for (let i = 0; i < count; i++) result[i] = objects[handles[i]] ?? objectOf(handles[i]);
  return result;
}

/** @param {unknown} kind */
export function all(kind) {
  return readFound(queries.all(kindOf(kind)));
}

/** @type {(around: unknown, kind: unknown) => object | null} */
export function nearest(around, kind) {
  const { x, y, z, $handle } = point(around, "nearest's first argument");
  return objectOrNull(queries.nearest(xOf(x), yOf(y), zOf(z), kindOf(kind), $handle ?? -1));
}

/** @type {(around: unknown, radius: number, kind: unknown) => object[]} */
export function within(around, radius, kind) {
  const { x, y, z, $handle } = point(around, "within's first argument");
  const reach = number(radius, "within's radius");
  return readFound(queries.within(xOf(x), yOf(y), zOf(z), reach, kindOf(kind), $handle ?? -1));
}

/** @type {(from: unknown, to: unknown, kind: unknown) => object | null} */
export function raycast(from, to, kind) {
  const a = point(from, "raycast's first argument");
  const b = point(to, "raycast's second argument");
  const hit = queries.raycast(xOf(a.x), yOf(a.y), zOf(a.z), xOf(b.x), yOf(b.y), zOf(b.z), kindOf(kind), a.$handle ?? -1);
  if (hit === null) return null;
  const normal = { x: hit[5], y: hit[6], z: hit[7] };
  return { actor: objectOf(hit[0] | 0), x: hit[2], y: hit[3], z: hit[4], distance: hit[1], normal };
}

/** @type {(value: unknown) => number} */
const xOf = (value) => finite(value, "the point's x");
/** @type {(value: unknown) => number} */
const yOf = (value) => finite(value, "the point's y");
/** @type {(value: unknown) => number} */
const zOf = (value) => finite(value ?? 0, "the point's z");

/** @param {any} kind */
function kindOf(kind) {
  return typeof kind === "string"
    ? (kinds.types.get(kind) ?? remember(kinds.types, kind, queries.ofType(kind)))
    : channelOf(kind);
}

/** @param {any} kind */
function channelOf(kind) {
  const channel = kind?.channel;
  if (typeof channel !== "string") refuse("a kind", "a type's name or {channel}", kind);
  return kinds.channels.get(channel) ?? remember(kinds.channels, channel, queries.ofChannel(channel));
}

/** @type {(known: Map<string, unknown>, name: string, kind: unknown) => unknown} */
function remember(known, name, kind) {
  known.set(name, kind);
  return kind;
}
