// The engine's side of the boundary, as dev.tickpool.script.host declares it. Actors go to it as handles, and hot
// numbers cross through memory that both sides see.

/** @type {Record<string, any>} */
const globals = globalThis;

/** What the runtime calls. */
export const { actors, checks, colliders, drawings, map, modules, paths, pools, queries } = globals.tickpoolHost;
export const { spawns, tables, tests, ticks, timers, world } = globals.tickpoolHost;

/** What scripts use as it is. */
export const { actorMembers, colliderMembers, maths, metrics, poolMembers, tickMembers, worldMembers } =
  globals.tickpoolHost;

delete globals.tickpoolHost;

/** @type {<T>(object: T, members: object) => T} gives an object the host's members, accessors included */
export const adopt = (object, members) => Object.defineProperties(object, Object.getOwnPropertyDescriptors(members));
