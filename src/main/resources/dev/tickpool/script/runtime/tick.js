// The `tick` of an actor or a component.
import { refuse } from "./checks.js";
import { ticks } from "./host.js";
import { hide } from "./objects.js";

/** @typedef {{$actor: import("./body.js").Body, $part: number}} Address */

export class TickFunction extends /** @type {new () => Address} */ (/** @type {unknown} */ (Object)) {
  /**
   * @param {import("./body.js").Body} actor
   * @param {number} part
   */
  constructor(actor, part) {
    super();
    hide(this, "$actor", actor);
    hide(this, "$part", part);
  }

  /** @returns {string} */
  get group() {
    return ticks.group(this.$actor.$handle, this.$part);
  }

  set group(group) {
    ticks.setGroup(this.$actor.$handle, this.$part, group);
  }

  /** @returns {string} */
  get endGroup() {
    return ticks.endGroup(this.$actor.$handle, this.$part);
  }

  set endGroup(group) {
    ticks.setEndGroup(this.$actor.$handle, this.$part, group);
  }

  /** @returns {string} */
  get actualGroup() {
    return ticks.actualGroup(this.$actor.$handle, this.$part);
  }

  /** @returns {number} */
  get interval() {
    return ticks.interval(this.$actor.$handle, this.$part);
  }

  set interval(seconds) {
    ticks.setInterval(this.$actor.$handle, this.$part, seconds);
  }

  /** @returns {boolean} */
  get enabled() {
    return ticks.enabled(this.$actor.$handle, this.$part);
  }

  set enabled(enabled) {
    ticks.setEnabled(this.$actor.$handle, this.$part, enabled);
  }

  /** @param {unknown} prerequisite */
  addPrerequisite(prerequisite) {
    const other = tickOf(prerequisite);
    ticks.addPrerequisite(this.$actor.$handle, this.$part, other.$actor.$handle, other.$part);
  }

  /** @param {unknown} prerequisite */
  removePrerequisite(prerequisite) {
    const other = tickOf(prerequisite);
    ticks.removePrerequisite(this.$actor.$handle, this.$part, other.$actor.$handle, other.$part);
  }
}

/**
 * @param {any} ticker
 * @returns {TickFunction}
 */
function tickOf(ticker) {
  const tick = ticker?.tick;
  return tick instanceof TickFunction ? tick : refuse("a prerequisite", "an actor or a component", ticker);
}
