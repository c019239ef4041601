import { init, NavMeshQuery } from "recast-navigation";
import { generateTiledNavMesh } from "recast-navigation/generators";
import { freeCells } from "../../workloads/paths/cells.js";
import { queries, readLevel } from "./queries.js";

/** A corridor leaves the walker's centre a strip 4 wide, and the strip needs two voxels. */
const VOXEL = 2;
/** The most that Detour takes. */
const SEARCH_NODES = 65_535;
/** @type {Record<string, number>} Room for the longest path, and little more: each query allocates this much. */
const LONGEST_PATH = { "paths-rooms": 512, "paths-maze": 16_384 };

/** @type {import("../runner.js").Peer} */
export async function open(scenario, base) {
  await init();
  const level = readLevel(scenario, base);
  const { positions, indices } = floor(level);

  const start = performance.now();
  const { navMesh, error } = generateTiledNavMesh(positions, indices, {
    cs: VOXEL,
    ch: 1,
    // Recast takes the floor's outermost voxel for a ledge, and removes it as well.
    walkableRadius: scenario.params.radius / VOXEL - 1,
    maxEdgeLen: 0,
    minRegionArea: 0,
    tileSize: 256,
  });
  const buildNanos = (performance.now() - start) * 1e6;
  if (!navMesh) throw new Error(error);

  const query = new NavMeshQuery(navMesh, { maxNodes: SEARCH_NODES });
  const longest = LONGEST_PATH[scenario.name];
  const halfExtents = { x: VOXEL, y: VOXEL, z: VOXEL };
  const options = { halfExtents, maxPathPolys: longest, maxStraightPathPoints: longest };
  const game = queries(scenario, level, (from, to) => {
    // A search that runs out of room still succeeds, with a path that ends short.
    const end = query.computePath({ x: from.x, y: 0, z: from.y }, { x: to.x, y: 0, z: to.y }, options).path.at(-1);
    return end !== undefined && Math.hypot(end.x - to.x, end.z - to.y) < VOXEL;
  });
  return { ...game, buildNanos };
}

/**
 * Two triangles for each free cell, with y up.
 *
 * @param {import("../../workloads/paths/cells.js").Level} level
 */
function floor(level) {
  const half = level.tileWidth / 2;
  const positions = [];
  const indices = [];
  for (const { x, y } of freeCells(level)) {
    const first = positions.length / 3;
    positions.push(x - half, 0, y - half, x - half, 0, y + half, x + half, 0, y + half, x + half, 0, y - half);
    indices.push(first, first + 1, first + 2, first, first + 2, first + 3);
  }
  return { positions, indices };
}
