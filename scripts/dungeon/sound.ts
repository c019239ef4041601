import { Actor, Point, world } from "tickpool";
import { SOLID } from "./channels";
import type Guard from "./guard";

/** The other guards that a sound reaches. It goes round walls, not through them, and carries `range` along that way. */
export function guardsInEarshot(source: Actor, range: number): Guard[] {
  // No way is shorter than the straight line, so `within` spares the search for those who are far off.
  return world.within<Guard>(source, range, "Guard").filter((guard) => {
    const path = world.findPath(source, guard, { radius: 0, blockedBy: SOLID });
    return path !== null && lengthOf(path) <= range;
  });
}

function lengthOf(path: Point[]): number {
  return path.slice(1).reduce((sum, point, i) => sum + Math.hypot(point.x - path[i].x, point.y - path[i].y), 0);
}
