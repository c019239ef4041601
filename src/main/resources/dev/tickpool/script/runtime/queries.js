// The world's queries by kind and by place.
import { onlyKeys, refuse } from "./checks.js";
import { queries } from "./host.js";
import { objectOf } from "./objects.js";

/** The engine's kinds, by the name of a type or of a channel. */
const kinds = { types: new Map(), channels: new Map() };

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
  const n = queries.raycast(...ends, kindOf(kind), from?.$handle ?? -1, most, ...ignoredBy(options));
  const hits = [];
  for (let i = 0; i < n.length; i += 8) {
    const normal = { x: n[i + 5], y: n[i + 6], z: n[i + 7] };
    hits.push({ actor: objectOf(n[i] | 0), x: n[i + 2], y: n[i + 3], z: n[i + 4], distance: n[i + 1], normal });
  }
  return hits;
}

/** @type {(options: any) => number[]} ids */
function ignoredBy(options = {}) {
  if (typeof options !== "object" || options === null) refuse("a raycast's options", "an object", options);
  onlyKeys(options, ["ignore"], "a raycast option");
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
  if (typeof channel !== "string") refuse("a kind", "a type's name or {channel}", kind);
  return kinds.channels.get(channel) ?? remember(kinds.channels, channel, queries.ofChannels(channel));
}

/** @type {(known: Map<string, unknown>, name: string, kind: unknown) => unknown} */
function remember(known, name, kind) {
  known.set(name, kind);
  return kind;
}
