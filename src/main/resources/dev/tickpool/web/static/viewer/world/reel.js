/** @import { Frame } from "./frame.js" */

const MOST_FRAMES = 1200;
/** At 32 bytes an actor, this is 64 MB. */
const MOST_ACTORS = 2_000_000;

/** The recent frames, oldest first, with at most one for a tick. */
export class Reel {
  /** @type {Frame[]} */
  #frames = [];
  #actors = 0;

  get oldest() {
    return this.#frames.at(0);
  }

  get latest() {
    return this.#frames.at(-1);
  }

  /** @param {Frame} frame */
  add(frame) {
    if (this.latest?.tick === frame.tick) {
      frame.recycles.unshift(...this.latest.recycles);
      this.#actors -= this.#frames.pop()?.count ?? 0;
    }
    this.#frames.push(frame);
    this.#actors += frame.count;
    while (this.#frames.length > MOST_FRAMES || (this.#actors > MOST_ACTORS && this.#frames.length > 1)) {
      this.#actors -= this.#frames.shift()?.count ?? 0;
    }
  }

  /** @param {number} tick */
  atOrBefore(tick) {
    return this.#frames.findLast((frame) => frame.tick <= tick) ?? this.oldest;
  }

  /** @param {number} tick */
  after(tick) {
    return this.#frames.find((frame) => frame.tick > tick);
  }

  /**
   * @param {number} after
   * @param {number} upTo
   */
  recyclesBetween(after, upTo) {
    return this.#frames
      .filter((frame) => frame.tick > after && frame.tick <= upTo)
      .flatMap((frame) => frame.recycles)
      .filter((event) => event.tick > after);
  }
}
