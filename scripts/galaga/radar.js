import { Component, world } from "tickpool";
import { SPEED } from "./player.js";

/** @import { Keys } from "./player.js" */
/** @typedef {{ x: number, y: number, vx: number, vy: number }} Threat */

const RANGE = 90;
const LOOK_AHEAD_SECONDS = 0.25;
const SAFE_DISTANCE = 18;

/** Scans for threats, and advises the keys that the autopilot presses. */
export default class Radar extends Component {
  /** @type {Threat[]} */
  threats = [];
  /** @type {Keys} */
  advice = {};

  onSpawnFromPool() {
    this.threats = [];
    this.advice = { fire: true };
  }

  onTick() {
    // These are copies: a shot that was kept would be another shot once its slot is reused.
    this.threats = ["EnemyShot", "Bee"]
      .flatMap((type) => world.within(this.owner, RANGE, type))
      .map(({ x, y, vx, vy }) => ({ x, y, vx, vy }));
    const [left, stay, right] = [-SPEED, 0, SPEED].map((vx) => this.cost(vx));
    const best = Math.min(left, stay, right);
    this.advice = { left: left === best && best < stay, right: right === best && best < left, fire: true };
  }

  /**
   * How bad it is to fly on at this speed: a near miss is far worse than not being under the boss.
   *
   * @param {number} vx
   */
  cost(vx) {
    const ship = this.owner;
    let clearance = SAFE_DISTANCE;
    for (const threat of this.threats) {
      clearance = Math.min(clearance, closestApproach(threat.x - ship.x, threat.y - ship.y, threat.vx - vx, threat.vy));
    }
    const offTarget = Math.abs(ship.x + vx * this.tick.interval - (world.find("boss")?.x ?? 0));
    return 100 * (SAFE_DISTANCE - clearance) + offTarget;
  }
}

/**
 * How near to the origin a point at (x, y) comes soon, moving at (vx, vy).
 *
 * @param {number} x
 * @param {number} y
 * @param {number} vx
 * @param {number} vy
 */
function closestApproach(x, y, vx, vy) {
  const nearestIn = -(x * vx + y * vy) / (vx * vx + vy * vy || 1);
  const time = Math.max(0, Math.min(nearestIn, LOOK_AHEAD_SECONDS));
  return Math.hypot(x + vx * time, y + vy * time);
}
