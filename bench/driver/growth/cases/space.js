// Contacts, walls, queries and paths. A field grows with its actors, so each of them has as much to do at either size.
import { play } from "../case.js";
import { field, list, named, scenario, script, sphere, WALL } from "../inputs.js";

const BALL = { speed: 100, ...sphere("ball", { blockedBy: ["wall"], response: "bounce" }) };
const TARGET = { speed: 20, ...sphere("target") };
const SHOT = { speed: 200, ...sphere("shot", { hits: ["target"] }) };

/** @type {(blockedBy: string[]) => object} */
const walker = (blockedBy) => ({ ...script("walker"), ...sphere("walker", { blockedBy }) });

/** @param {string} queries */
const lookouts = (queries) => (/** @type {number} */ count) =>
  field({ Target: [count, TARGET], Lookout: [count, script("lookout")] }, { ticks: 30, params: { queries } });

/** @param {number} corners of a cog, which turns among a hundred balls */
function turningWall(corners) {
  const count = Math.max(3, corners);
  /** @type {(turns: number, radius: number) => number[]} */
  const at = (turns, radius) => [radius * Math.cos(2 * Math.PI * turns), radius * Math.sin(2 * Math.PI * turns)];
  const points = list(count, (i) => at(i / count, i % 2 ? 150 : 200));
  const balls = list(100, (i) => at(i / 100, 205)).map(([x, y]) => ({ type: "Ball", x, y, vx: -x, vy: -y }));
  return scenario({
    ticks: 30,
    types: {
      Cog: { turnRate: 90, collider: { shape: "polygon", points, channel: "wall" } },
      Ball: sphere("ball", { blockedBy: ["wall"] }),
    },
    actors: [{ type: "Cog" }, ...balls],
  });
}

/** @param {number} count */
const rebuiltWalls = (count) =>
  field({ Wall: [count, WALL], Ball: [100, BALL], Mason: [1, script("mason")] }, { ticks: 1200 });

export default [
  play("contacts of shots and targets", 2000, (count) => field({ Target: [count, TARGET], Shot: [count, SHOT] })),
  play("contacts within one type", 2000, (count) =>
    field({ Target: [count, { speed: 20, ...sphere("target", { hits: ["target"] }) }] }, { spacing: 15 }),
  ),
  play("contacts with one aura", 2000, (count) =>
    field({ Aura: [1, sphere("aura", { radius: 1e5, hits: ["target"] })], Target: [count, TARGET] }),
  ),
  play("contacts among types", 10, (count) =>
    field({ ...named(count, "Target", () => [50, TARGET]), ...named(count, "Shot", () => [50, SHOT]) }),
  ),
  play("walls and balls", 1000, (count) => field({ Wall: [count, WALL], Ball: [count, BALL] })),
  play("walls that move", 300, (count) => field({ Wall: [count, { ...WALL, speed: 10 }], Ball: [count, BALL] })),
  // Only the first tick, which places the walls, has more to do.
  { ...play("walls, of which one changes in each tick", 1000, rebuiltWalls), job: 1 },
  play("corners of a turning wall", 25, turningWall),
  play("a loose crowd that blocks itself", 300, (count) =>
    field({ Ball: [count, { speed: 60, ...sphere("ball", { blockedBy: ["ball"] }) }] }, { spacing: 20, ticks: 60 }),
  ),
  play("a packed crowd that blocks itself", 50, (count) =>
    field({ Walker: [count, walker(["walker"])] }, { spacing: 12, ticks: 60 }),
  ),
  play("queries for points", 500, lookouts("points")),
  play("queries for colliders", 200, lookouts("colliders")),
  play("paths of one length among more walls", 500, (count) =>
    field({ Wall: [count, WALL], Scout: [count / 100, script("scout")] }, { params: { reach: 300 } }),
  ),
  play("walkers to their own points", 200, (count) =>
    field({ Wall: [count, WALL], Walker: [count, walker(["wall"])] }, { params: { stroll: 200 } }),
  ),
  play("walkers after one target", 200, (count) => field({ Wall: [count, WALL], Walker: [count, walker(["wall"])] })),
  play("walkers while a wall changes", 100, (count) =>
    field(
      { Wall: [count, WALL], Walker: [count, walker(["wall"])], Mason: [1, script("mason")] },
      { params: { stroll: 200 } },
    ),
  ),
];
