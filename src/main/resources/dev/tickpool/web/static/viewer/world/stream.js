import { noAnswer, request, worldPath } from "../api.js";

/**
 * The latest frame, with what led to it.
 *
 * @typedef {object} Update
 * @property {WireFrame} frame
 * @property {WorldEvent[]} events all kinds if it is `fresh`, and else only log lines and recycles
 * @property {boolean} fresh nothing from before it holds: the stream is new, or the world was reset or replayed
 * @property {number} timedTicks how many ticks the frame's `typeNanos` cover
 */

const MOST_EVENTS = 50_000;

/**
 * A world's server-sent events. `EventSource` would queue every frame for a slow page. This keeps only the last one,
 * as text, and parses nothing until it is taken.
 */
export class Stream {
  /** @type {string | null} */
  #frame = null;
  /** @type {string[]} */
  #events = [];
  /** @type {string[]} */
  #eventsAfterFrame = [];
  #fresh = true;
  #sequence = 0;
  #tick = 0;
  #timedTicks = 0;

  /**
   * Reads until the server ends the stream.
   *
   * @param {string} world
   * @param {AbortSignal} signal
   * @param {() => void} arrived called when there is an update to take
   */
  async read(world, signal, arrived) {
    const response = await request(`${worldPath(world)}/stream?after=0&timing=true`, { signal });
    const reader = response.body?.pipeThrough(new TextDecoderStream()).getReader();
    let unfinished = "";
    while (reader) {
      const { value } = await reader.read().catch(noAnswer);
      if (value === undefined) return;
      const messages = (unfinished + value).split("\n\n");
      unfinished = messages.pop() ?? "";
      messages.forEach((message) => this.#accept(message));
      if (this.#frame !== null) arrived();
    }
  }

  /** @returns {Update | null} */
  take() {
    if (this.#frame === null) return null;
    const update = {
      frame: JSON.parse(this.#frame),
      events: this.#events.map((event) => JSON.parse(event)),
      fresh: this.#fresh,
      timedTicks: this.#timedTicks,
    };
    this.#frame = null;
    this.#events = [];
    this.#fresh = false;
    return update;
  }

  /** @param {string} message */
  #accept(message) {
    const data = message.slice(message.indexOf("\ndata: ") + "\ndata: ".length);
    if (message.startsWith("event: frame")) {
      this.#acceptFrame(data);
    } else if (message.startsWith("id: ")) {
      const sequence = parseInt(message.slice("id: ".length));
      if (sequence <= this.#sequence || tickIn(data) < this.#tick) this.#startAfresh();
      this.#sequence = sequence;
      if (this.#fresh || data.includes('"kind":"log"') || data.includes('"cause":"recycled"')) {
        this.#eventsAfterFrame.push(data);
      }
    }
  }

  /** @param {string} data */
  #acceptFrame(data) {
    const tick = tickIn(data);
    if (tick < this.#tick) this.#startAfresh();
    this.#timedTicks = this.#fresh ? 0 : tick - this.#tick;
    this.#tick = tick;
    this.#frame = data;
    this.#events = this.#events.concat(this.#eventsAfterFrame).slice(-MOST_EVENTS);
    this.#eventsAfterFrame = [];
  }

  #startAfresh() {
    this.#fresh = true;
    this.#frame = null;
    this.#events = [];
    this.#tick = 0;
  }
}

/** @param {string} json of a frame or an event */
function tickIn(json) {
  return parseInt(json.slice(json.indexOf('"tick":') + '"tick":'.length));
}
