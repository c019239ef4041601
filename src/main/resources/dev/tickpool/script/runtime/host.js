// The engine's side of the boundary. Each member stands for a Java object whose class in dev.tickpool.script.host says
// what its calls do. Actors go to it as handles, and hot numbers cross through memory that both sides see.

/** @type {Record<string, any>} */
const globals = globalThis;

export const { actors, checks, colliders, maths, pools, queries, spawns, ticks, timers, world } = globals.tickpoolHost;

delete globals.tickpoolHost;
