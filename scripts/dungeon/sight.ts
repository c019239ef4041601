import { Actor, world } from "tickpool";
import { SOLID } from "./channels";

const RANGE = 160;
/** In degrees, to either side of the facing. */
const HALF_CONE = 60;

/** Whether the target is in the watcher's cone of sight, with nothing solid in between. The ray costs most, so it is last. */
export function canSee(watcher: Actor, target: Actor): boolean {
  return (
    watcher.distanceTo(target) <= RANGE &&
    degreesBetween(watcher.angle, watcher.angleTo(target)) <= HALF_CONE &&
    !world.raycast(watcher, target, { channel: SOLID })
  );
}

/** Shows in the viewer what `canSee` covers, walls aside. */
export function drawSight(watcher: Actor, color: string): void {
  world.draw.cone(watcher, watcher.angle, 2 * HALF_CONE, RANGE, { color, category: "sight", duration: watcher.tick.interval });
}

function degreesBetween(a: number, b: number): number {
  const turn = Math.abs(a - b) % 360;
  return Math.min(turn, 360 - turn);
}
