import { json } from "../api.js";

/**
 * @import { Session } from "./session.js"
 *
 * @typedef {object} Reading an actor at the end of a tick
 * @property {ActorState} state
 * @property {string} revision
 * @property {number} tick
 * @property {number} depth how many levels of its objects were read
 * @property {boolean} [last] whether the next tick returned it
 */

/**
 * @param {Session} session
 * @param {number | "latest"} at
 * @param {string} actor an id or a name
 * @param {number} depth
 * @returns {Promise<Reading | null>} null if it is not active then
 */
export async function readState({ path }, at, actor, depth) {
  const query = new URLSearchParams({ parts: "states", actor, private: "true", depth: String(depth) });
  /** @type {WireFrame} */
  const { states, revision, tick } = await json(`${path}/frames/${at}?${query}`);
  return states.length === 0 ? null : { state: states[0], revision, tick, depth };
}

/**
 * An id has one life, so halving finds its end. It asks for pictures, since the server keeps those.
 *
 * @param {Session} session
 * @param {number} id
 * @param {number} from
 * @param {number} gone a later tick, in which it is not active
 * @returns {Promise<number | null>} null if it is not active in tick `from` either
 */
export async function lastActiveTick({ path }, id, from, gone) {
  /** @param {number} tick */
  async function isActive(tick) {
    /** @type {WireFrame} */
    const { actors } = await json(`${path}/frames/${tick}?parts=actors`);
    return actors.some((row) => row[0] === id);
  }
  if (!(await isActive(from))) return null;
  let [active, returned] = [from, gone];
  while (returned - active > 1) {
    const middle = Math.floor((active + returned) / 2);
    if (await isActive(middle)) active = middle;
    else returned = middle;
  }
  return active;
}
