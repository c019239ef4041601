import { json, post, problemOf, worldPath } from "../api.js";
import { sleep } from "../pace.js";
import { hideProblem, showProblem } from "../problem.js";
import { Recording } from "./recording.js";
import { Stream } from "./stream.js";

const RECONNECT_MILLISECONDS = 1000;

/** One open world: what has been seen of it, which frame is on screen, and the commands that the page gives it. */
export class Session {
  recording = new Recording();
  /**
   * The tick that the user went back to; null shows the latest frame.
   *
   * @type {number | null}
   */
  cursor = null;
  /** @type {number | null} */
  #tickBeforeReplay = null;
  #stream = new Stream();
  #closing = new AbortController();

  /**
   * @param {string} id
   * @param {Source} source
   * @param {() => void} changed
   */
  constructor(id, source, changed) {
    this.id = id;
    this.path = worldPath(id);
    this.source = source;
    this.changed = changed;
    this.#follow();
  }

  get frame() {
    const { reel } = this.recording;
    return this.cursor === null ? reel.latest : reel.atOrBefore(this.cursor);
  }

  /** The earlier tick that is on screen, or was until the server replayed the world a moment ago. */
  get rewoundTo() {
    return this.cursor === null ? this.#tickBeforeReplay : (this.frame?.tick ?? null);
  }

  /** Takes in the latest frame, if one has come. Only drawing calls this, so a slow page skips frames. */
  catchUp() {
    const update = this.#stream.take();
    if (update === null) return;
    this.#tickBeforeReplay = update.fresh ? this.rewoundTo : null;
    if (update.fresh) {
      this.recording = new Recording();
      this.cursor = null;
    }
    this.recording.add(update);
  }

  /** @param {number} tick */
  seek(tick) {
    this.cursor = tick < (this.recording.reel.latest?.tick ?? 0) ? tick : null;
    this.#tickBeforeReplay = null;
    this.changed();
  }

  /**
   * @param {number} ticks
   * @param {object} [input]
   * @returns {Promise<boolean>} whether the world can go on
   */
  async step(ticks, input) {
    return (await this.#command("step", { ticks, input }))?.stopped === null;
  }

  async restart() {
    this.seek(Infinity);
    hideProblem();
    await this.#command("reset", {});
  }

  /** A new world at the tick on screen. */
  fork() {
    return this.#command("fork", { tick: this.frame?.tick });
  }

  async reloadSource() {
    this.source = await json(`${this.path}/source`).catch(() => this.source);
    this.changed();
  }

  close() {
    this.#closing.abort();
  }

  /**
   * @param {string} route
   * @param {object} body
   * @returns {Promise<Summary | null>} null if it failed, which is then on screen
   */
  async #command(route, body) {
    try {
      return await post(`${this.path}/${route}`, body);
    } catch (error) {
      const problem = problemOf(error);
      // The world has stopped, and its next frame will say so.
      if (route === "step" && problem.status === 409) return null;
      // Another client may have registered the script since the world was opened.
      if (problem.script) await this.reloadSource();
      if (this.#closing.signal.aborted) return null;
      // The rollback takes the failed tick's lines out of the world's events, and they are often the best clue.
      this.catchUp();
      this.recording.write((problem.log ?? []).filter((line) => line.tick === problem.tick));
      showProblem(problem, problem.script ? this.source.scripts[problem.script] : undefined);
      this.changed();
      return null;
    }
  }

  async #follow() {
    const { signal } = this.#closing;
    /** @type {Problem | null} */
    let outage = null;
    const arrived = () => {
      if (outage !== null) hideProblem(outage);
      outage = null;
      this.changed();
    };
    while (!signal.aborted) {
      try {
        await this.#stream.read(this.id, signal, arrived);
      } catch (error) {
        const problem = problemOf(error);
        const lasting = problem.status === 404 || problem.status === 409;
        if (!signal.aborted && (outage === null || lasting)) showProblem((outage = problem));
        if (lasting) return;
      }
      await sleep(RECONNECT_MILLISECONDS);
      this.#stream = new Stream();
    }
  }
}
