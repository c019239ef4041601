import { Component, world } from "tickpool";
import { SPEED } from "./player.js";

/** @import { Keys } from "./player.js" */
/** @typedef {{ x: number, y: number, vx: number, vy: number }} Threat */

/** It sees a circle that lies mostly ahead of the ship. */
const RANGE = 45;
const AHEAD = 35;
/** Of a dense stream, one shot in this distance stands for the rest. */
const RESOLUTION = 15;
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
    this.scan();
    const [left, stay, right] = [-SPEED, 0, SPEED].map((vx) => this.cost(vx));
    const best = Math.min(left, stay, right);
    this.advice = { left: left === best && best < stay, right: right === best && best < left, fire: true };
  }

  scan() {
    const centre = { x: this.owner.x, y: this.owner.y + AHEAD };
    this.threats = [];
    for (const type of ["EnemyShot", "Bee"]) {
      for (const actor of world.within(centre, RANGE, type)) {
        const last = this.threats.at(-1);
        if (last && actor.distanceTo(last) < RESOLUTION) continue;
        // A copy: the actor itself would be another shot once its slot is reused.
        const [x, y, vx, vy] = [actor.x, actor.y, actor.vx, actor.vy].map(Math.round);
        this.threats.push({ x, y, vx, vy });
      }
    }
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
