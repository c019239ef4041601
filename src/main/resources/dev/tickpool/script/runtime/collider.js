// The `collider` of an actor. A size that its shape does not have reads as 0, and cannot be set.
import { finite, refuse } from "./checks.js";
import { colliders } from "./host.js";
import { hide } from "./objects.js";

/** @typedef {{$actor: import("./body.js").Body}} Address */

export class Collider extends /** @type {new () => Address} */ (/** @type {unknown} */ (Object)) {
  /** @param {import("./body.js").Body} actor */
  constructor(actor) {
    super();
    hide(this, "$actor", actor);
  }

  /** @returns {string} */
  get shape() {
    return colliders.shape(this.$actor.$handle);
  }

  /** @returns {string} */
  get channel() {
    return colliders.channel(this.$actor.$handle);
  }

  /** @returns {number} */
  get radius() {
    return colliders.radius(this.$actor.$handle);
  }

  set radius(radius) {
    colliders.setRadius(this.$actor.$handle, size(radius, "collider.radius"));
  }

  /** @returns {number} */
  get length() {
    return colliders.length(this.$actor.$handle);
  }

  set length(length) {
    colliders.setLength(this.$actor.$handle, size(length, "collider.length"));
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
    if (!Array.isArray(halves) || halves.length < 2 || halves.length > 3) {
      refuse("collider.halfExtents", "[x, y, z]", halves);
    }
    const [x, y, z = 0] = halves.map((half) => size(half, "a half extent"));
    colliders.setHalfExtents(this.$actor.$handle, x, y, z);
  }
}

/** @type {(value: number, what: string) => number} */
const size = (value, what) => (finite(value, what) >= 0 ? value : refuse(what, "0 or more", value));
