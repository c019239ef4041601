// The world's queries by kind and by place.
import { checkOptions, coordinatesOf, onlyKeys, refuse, text, threeHalves } from "./checks.js";
import { Collider } from "./collider.js";
import { colliders, queries } from "./host.js";
import { objectOf } from "./objects.js";

/** The engine's kinds, by the name of a type or of a channel, or by a list of channels as JSON. */
const kinds = { types: new Map(), channels: new Map(), lists: new Map() };
const MOST_LISTS_KEPT = 1024;

const SHAPE_KEYS = new Map([
  ["sphere", ["shape", "radius"]],
  ["box", ["shape", "halfExtents", "turns", "angle"]],
  ["polygon", ["shape", "points", "angle"]],
  ["capsule", ["shape", "radius", "length", "angle"]],
]);

/** @type {(kind: unknown) => object[]} */
export function all(kind) {
  return queries.all(kindOf(kind));
}

/** @type {(at: any, kind: unknown) => object | null} */
export function nearest(at, kind) {
  return queries.nearest(at, at?.x, at?.y, at?.z, kindOf(kind), at?.$handle ?? -1);
}

/** @type {(at: any, radius: number, kind: unknown) => object[]} */
export function within(at, radius, kind) {
  return queries.within(at, at?.x, at?.y, at?.z, radius, kindOf(kind), at?.$handle ?? -1);
}

/** @type {(from: any, to: any, kind: unknown, options?: unknown) => object | null} */
export function raycast(from, to, kind, options) {
  return cast(from, to, kind, options, 1)[0] ?? null;
}

/** @type {(from: any, to: any, kind: unknown, options?: unknown) => object[]} */
export function raycastAll(from, to, kind, options) {
  return cast(from, to, kind, options, Infinity);
}

/** @type {(from: any, to: any, kind: unknown, options: unknown, most: number) => object[]} */
function cast(from, to, kind, options, most) {
  const ends = [from, from?.x, from?.y, from?.z, to, to?.x, to?.y, to?.z];
  return hitsOf(queries.raycast(...ends, kindOf(kind), from?.$handle ?? -1, most, ...ignoredBy(options, "raycast")));
}

/** @type {(shape: any, from: any, to: any, kind: unknown, options?: unknown) => object | null} */
export function shapeCast(shape, from, to, kind, options) {
  const placed = [shapeOf(shape), angleOf(shape, from)];
  const ends = [from, from?.x, from?.y, from?.z, to, to?.x, to?.y, to?.z];
  const ignored = ignoredBy(options, "shapeCast");
  return hitsOf(queries.shapeCast(...ends, kindOf(kind), from?.$handle ?? -1, ...placed, ...ignored))[0] ?? null;
}

/** @type {(shape: any, at: any, kind: unknown) => object[]} */
export function overlap(shape, at, kind) {
  const placed = [shapeOf(shape), angleOf(shape, at)];
  return queries.overlap(at, at?.x, at?.y, at?.z, kindOf(kind), at?.$handle ?? -1, ...placed);
}

/** @type {(given: any) => unknown} the engine's shape */
function shapeOf(given) {
  if (typeof given !== "object" || given === null) refuse("a shape", 'an object like {shape: "sphere", radius: 9}', given);
  if (given instanceof Collider) return colliders.shapeOf(given.$actor.$handle);
  const { shape } = given;
  const keys = SHAPE_KEYS.get(shape) ?? refuse("a shape's shape", '"sphere", "box", "capsule" or "polygon"', shape);
  onlyKeys(given, keys, `a key of a ${shape}`);
  if (shape === "polygon") return queries.polygon(...coordinatesOf(given.points, "a shape's points"));
  if (shape === "box") {
    if (given.angle !== undefined && !given.turns) throw new TypeError("only a box with turns: true has an angle");
    return queries.box(...threeHalves(given.halfExtents, "a shape's halfExtents"), given.turns ?? false);
  }
  return shape === "sphere" ? queries.sphere(given.radius) : queries.capsule(given.radius, given.length);
}

/** @type {(shape: any, at: any) => unknown} */
function angleOf(shape, at) {
  if (shape.shape === "sphere" || (shape.shape === "box" && !shape.turns)) return 0;
  return shape instanceof Collider ? shape.$actor.angle : (shape.angle ?? at?.angle ?? 0);
}

/** @type {(n: ArrayLike<number>) => object[]} */
function hitsOf(n) {
  const hits = [];
  for (let i = 0; i < n.length; i += 8) {
    const normal = { x: n[i + 5], y: n[i + 6], z: n[i + 7] };
    hits.push({ actor: objectOf(n[i] | 0), x: n[i + 2], y: n[i + 3], z: n[i + 4], distance: n[i + 1], normal });
  }
  return hits;
}

/** @type {(options: any, call: string) => number[]} ids */
function ignoredBy(options, call) {
  if (options === undefined) return [];
  checkOptions(options, ["ignore"], `a ${call}'s options`, `a ${call} option`);
  const { ignore = [] } = options;
  if (typeof ignore !== "object" || !ignore?.[Symbol.iterator]) refuse("ignore", "a list of actors or ids", ignore);
  // Null stands for no actor, as `owner` and `world.get` give it.
  return Array.from(ignore, (each) => {
    const id = each?.$handle === undefined ? (each ?? 0) : each.id;
    return typeof id === "number" ? id : refuse("each of ignore", "an actor or an id", each);
  });
}

/** @param {any} kind */
function kindOf(kind) {
  return typeof kind === "string"
    ? (kinds.types.get(kind) ?? remember(kinds.types, kind, queries.ofType(kind)))
    : channelOf(kind);
}

/** @param {any} kind */
function channelOf(kind) {
  const channel = kind?.channel;
  if (Array.isArray(channel)) return channelsOf(channel);
  if (typeof channel !== "string") refuse("a kind", "a type's name or {channel}", kind);
  return kinds.channels.get(channel) ?? remember(kinds.channels, channel, queries.ofChannels(channel));
}

/** @param {unknown[]} channels */
function channelsOf(channels) {
  if (kinds.lists.size > MOST_LISTS_KEPT) kinds.lists.clear();
  const key = JSON.stringify(channels.map((channel) => text(channel, "each of a kind's channels")));
  return kinds.lists.get(key) ?? remember(kinds.lists, key, queries.ofChannels(...channels));
}

/** @type {(known: Map<string, unknown>, name: string, kind: unknown) => unknown} */
function remember(known, name, kind) {
  known.set(name, kind);
  return kind;
}
