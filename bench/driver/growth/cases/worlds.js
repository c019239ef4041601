// A world's ticks, actors, types, pools, timers and tick order.
import { play } from "../case.js";
import { field, fight, list, listedActors, manyPools, scenario, script } from "../inputs.js";

const DRONE = script("drone");
const OWNER = { pools: { own: { type: "Shot", size: 2 } } };

/** @type {(count: number, stride: number) => import("../inputs.js").Files} */
const followers = (count, stride) => field({ Follower: [count, script("follower")] }, { params: { stride } });

/** @type {(actors: number, timers: number) => import("../inputs.js").Files} */
const alarms = (actors, timers) => field({ Alarm: [actors, script("alarm")] }, { params: { timers } });

/** @param {number} count */
const components = (count) => ({
  components: list(count, (i) => ({
    name: `part${i}`,
    source: 'import { Component } from "tickpool"; export default class extends Component { onTick() {} }',
  })),
});

export default [
  play("ticks", 3600, (ticks) => fight({ ticks })),
  play("actors with a script", 3000, (count) => field({ Drone: [count, DRONE] })),
  play("actors with no script", 10_000, (count) => field({ Rock: [count, { speed: 10, turnRate: 10 }] })),
  play("actors listed in the scenario", 2000, listedActors),
  play("actors that are steered in their own time", 2000, (count) => field({ Missile: [count, script("missile")] })),
  play("actors that draw, log and count", 100, (count) => field({ Herald: [count, script("herald")] }, { ticks: 60 })),
  play("expectations", 300, (count) =>
    listedActors(count, { expect: Object.fromEntries(list(count, (i) => [`actors.rock${i}.state.hp`, 1])) }),
  ),
  play("types with a script", 20, (count) => manyPools(count, DRONE)),
  play("pools", 300, (count) => manyPools(count)),
  play("pools of owners", 2000, (count) => field({ Owner: [count, OWNER], Shot: [0, {}] })),
  play("spawns from a pool that recycles", 300, (volley) =>
    fight({ volley, shot: {}, pool: { size: 10 * volley, whenEmpty: "recycle" } }),
  ),
  play("components of an actor", 10, (count) => field({ Robot: [100, components(count)] })),
  play("actors attached to one", 1000, (count) =>
    scenario({
      ticks: 120,
      types: { Hub: { turnRate: 90 }, Blade: {} },
      actors: [
        { type: "Hub", name: "hub" },
        ...list(count, (i) => ({ type: "Blade", attachTo: "hub", turnWithParent: true, x: i, lifeSpan: 1 + i / count })),
      ],
    }),
  ),
  play("actors with timers", 2000, (count) => alarms(count, 1)),
  play("timers of one actor", 2000, (count) => alarms(1, count)),
  play("prerequisites in one chain", 2000, (count) => followers(count, 1)),
  play("prerequisites on one actor", 2000, (count) => followers(count, 0)),
];
