// The part of the script API that the workloads use, over plain objects: no pools, tick groups or checks.
import { PointIndex } from "./point-index.js";

export const TICK_RATE = 60;

export class Actor {
  x = 0.5;
  y = 0.5;
  vx = 0.5;
  vy = 0.5;
  lastTick = 0;

  /**
   * @param {number} seconds
   * @param {() => void} callback
   */
  every(seconds, callback) {
    timers.push({ millis: Math.round(seconds * 1000), fired: 0, callback });
  }
}

/**
 * @typedef {object} Kind
 * @property {new () => any} Class
 * @property {number} lifeTicks 0 for ever
 * @property {any[]} actors in spawn order
 * @property {PointIndex} index
 * @property {typeof import("./loops.js")} loops
 */

/** @type {Map<string, Kind>} in order of name */
export const kinds = new Map();
/** @type {Record<string, number>} */
export const counts = { spawns: 0 };
/** @type {{ millis: number, fired: number, callback: () => void }[]} */
const timers = [];

/** @param {string} type */
const kind = (type) => /** @type {Kind} */ (kinds.get(type));

export const world = {
  tick: 0,
  time: 0,
  params: {},
  metrics: {
    /** @param {string} name */
    add(name, by = 1) {
      counts[name] = (counts[name] ?? 0) + by;
    },
  },

  /**
   * @param {string} type
   * @param {{ x?: number, y?: number, args?: object }} options
   */
  spawn(type, { x = 0, y = 0, args = {} }) {
    const { Class, lifeTicks, actors } = kind(type);
    const actor = Object.assign(new Class(), { x, y, vx: 0, vy: 0, lastTick: world.tick + lifeTicks });
    actors.push(actor);
    counts.spawns++;
    actor.onSpawnFromPool?.(args);
    return actor;
  },

  /**
   * @param {Actor} point
   * @param {string} type
   */
  nearest: (point, type) => kind(type).index.nearest(point),

  /**
   * @param {Actor} point
   * @param {number} radius
   * @param {string} type
   */
  within: (point, radius, type) => kind(type).index.within(point, radius),
};

/**
 * @param {any} scenario
 * @param {URL} base the scenario's own address
 */
export async function start(scenario, base) {
  world.params = scenario.params;
  for (const name of Object.keys(scenario.types).sort()) {
    const { script, lifeSpan = 0 } = scenario.types[name];
    const Class = script ? (await import(new URL(script, base).href)).default : Actor;
    // A copy of the loops for each type keeps their call sites monomorphic, as hand-written loops would be.
    const loops = await import(`./loops.js?${name}`);
    /** @type {any[]} */
    const actors = [];
    kinds.set(name, { Class, lifeTicks: lifeSpan * TICK_RATE, actors, index: new PointIndex(actors), loops });
  }
  for (const { type, ...options } of scenario.actors) world.spawn(type, options);
}

function moveAll() {
  for (const { loops, actors } of kinds.values()) loops.move(actors, 1 / TICK_RATE);
}

/** @param {() => void} move what turns velocities into positions */
export function tick(move = moveAll) {
  world.time = ++world.tick / TICK_RATE;
  for (const { Class, loops, actors } of kinds.values()) {
    if (Class.prototype.onTick) loops.think(actors, 1 / TICK_RATE);
  }
  move();
  for (const { lifeTicks, actors, index } of kinds.values()) {
    let ended = 0;
    while (lifeTicks > 0 && actors[ended]?.lastTick <= world.tick) actors[ended++].onReturnToPool?.("lifeSpan");
    actors.splice(0, ended);
    index.forget();
  }
  for (const timer of timers) {
    for (; (timer.fired + 1) * timer.millis * TICK_RATE <= world.tick * 1000; timer.fired++) timer.callback();
  }
}
