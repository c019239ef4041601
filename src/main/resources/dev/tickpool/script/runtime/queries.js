// The world's queries by kind and by place.
import { refuse } from "./checks.js";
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

/** @type {(from: any, to: any, kind: unknown) => object | null} */
export function raycast(from, to, kind) {
  const self = from?.$handle ?? -1;
  const hit = queries.raycast(from, from?.x, from?.y, from?.z, to, to?.x, to?.y, to?.z, kindOf(kind), self);
  if (hit === null) return null;
  const normal = { x: hit[5], y: hit[6], z: hit[7] };
  return { actor: objectOf(hit[0] | 0), x: hit[2], y: hit[3], z: hit[4], distance: hit[1], normal };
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
  return kinds.channels.get(channel) ?? remember(kinds.channels, channel, queries.ofChannel(channel));
}

/** @type {(known: Map<string, unknown>, name: string, kind: unknown) => unknown} */
function remember(known, name, kind) {
  known.set(name, kind);
  return kind;
}
