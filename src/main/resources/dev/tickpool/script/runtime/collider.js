// The `collider` of an actor.
import { coordinatesOf, refuse, threeHalves } from "./checks.js";
import { adopt, colliderMembers, colliders, queries } from "./host.js";
import { hide } from "./objects.js";

/** @typedef {{$actor: import("./body.js").Body}} Address */

export class Collider extends /** @type {new () => Address} */ (/** @type {unknown} */ (Object)) {
  /** @param {import("./body.js").Body} actor */
  constructor(actor) {
    super();
    hide(this, "$actor", actor);
    // Assigning a member that a collider does not have is then an error.
    Object.preventExtensions(this);
  }

  /**
   * Frozen, so that a write to one element is an error rather than a change to a copy.
   *
   * @returns {readonly number[]}
   */
  get halfExtents() {
    return Object.freeze([0, 1, 2].map((axis) => colliders.halfExtent(this.$actor.$handle, axis)));
  }

  set halfExtents(halves) {
    colliders.setHalfExtents(this.$actor.$handle, ...threeHalves(halves));
  }

  /** @returns {readonly (readonly number[])[]} */
  get points() {
    const n = colliders.coordinates(this.$actor.$handle);
    return Object.freeze(Array.from({ length: n.length / 2 }, (_, i) => Object.freeze([n[2 * i], n[2 * i + 1]])));
  }

  set points(points) {
    colliders.setPoints(this.$actor.$handle, queries.polygon(...coordinatesOf(points, "collider.points")));
  }

  /** @returns {readonly string[]} */
  get hits() {
    return Object.freeze(colliders.hits(this.$actor.$handle));
  }

  set hits(channels) {
    colliders.setHits(this.$actor.$handle, ...listOf(channels, "collider.hits"));
  }

  /** @returns {readonly string[]} */
  get blockedBy() {
    return Object.freeze(colliders.blockedBy(this.$actor.$handle));
  }

  set blockedBy(channels) {
    colliders.setBlockedBy(this.$actor.$handle, ...listOf(channels, "collider.blockedBy"));
  }
}

/** @type {(channels: unknown, what: string) => unknown[]} */
const listOf = (channels, what) => (Array.isArray(channels) ? channels : refuse(what, "a list of channels", channels));

adopt(Collider.prototype, colliderMembers);
