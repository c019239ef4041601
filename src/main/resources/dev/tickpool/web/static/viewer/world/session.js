import { json, jsonWithSeeds, NO_CONNECTION, noAnswer, post, problemOf, reconnection, request, worldPath } from "../api.js";
import { coalesced } from "../pace.js";
import { hideProblem, showProblem } from "../problem.js";
import { Frame } from "./frame.js";
import { TypeTimes } from "./type-times.js";

/** A page asks for changes, and holds no stream: a browser has six connections to a server, for all of its tabs. */
const POLL_MILLISECONDS = 200;
const PICTURE = "parts=actors&packed=true";

/** One open world: its latest frame, the one on screen, and the commands that the page gives it. */
export class Session {
  /** @type {Frame | undefined} */
  latest;
  /** The world's `input`, as of its latest tick. */
  input = /** @type {unknown} */ (null);
  times = new TypeTimes();
  /**
   * What was logged in a tick or a save that failed. The world has none of it, and it is often the best clue.
   *
   * @type {LogLine[]}
   */
  failedLines = [];
  /**
   * The tick that the user went back to.
   *
   * @type {number | null}
   */
  #cursor = null;
  /**
   * The cursor's frame, or the one that stays on screen until that has come.
   *
   * @type {Frame | undefined}
   */
  #past;
  /** The ETag of `latest`. */
  #version = "";
  /** Whether a command of this page was answered since `latest` was last asked for. */
  #commanded = false;
  /**
   * Why the world cannot be read, for as long as that lasts.
   *
   * @type {Problem | null}
   */
  #outage = null;
  closed = false;
  #poll = setInterval(() => document.hidden || this.#follow(), POLL_MILLISECONDS);
  #gone;

  /**
   * @param {string} id
   * @param {Source} source
   * @param {{ changed: () => void, gone: () => void }} listener `gone` is for when the world has been deleted
   */
  constructor(id, source, { changed, gone }) {
    this.id = id;
    this.path = worldPath(id);
    this.source = source;
    this.changed = changed;
    this.#gone = () => {
      this.close();
      gone();
    };
    this.#follow();
  }

  /** The tick that is on screen, or is being fetched for it. */
  get tick() {
    return Math.min(this.#cursor ?? Infinity, this.latest?.tick ?? 0);
  }

  get lookingBack() {
    return this.tick < (this.latest?.tick ?? 0);
  }

  get frame() {
    return this.lookingBack ? this.#past : this.latest;
  }

  /**
   * Waits for that tick's frame.
   *
   * @param {number} tick
   */
  seek(tick) {
    this.#past = this.frame;
    this.#cursor = tick < (this.latest?.tick ?? Infinity) ? tick : null;
    this.changed();
    return this.#readPast();
  }

  /**
   * More of the tick on screen than the canvas needs.
   *
   * @param {Record<string, string>} query
   * @param {number} [ticksBefore] the one on screen
   * @returns {Promise<WireFrame | null>} null on a failure, which reading the frame itself reports
   */
  async read(query, ticksBefore = 0) {
    await (this.latest ?? this.#follow());
    const tick = this.lookingBack || ticksBefore > 0 ? Math.max(this.tick - ticksBefore, 0) : "latest";
    const path = `${this.path}/frames/${tick}?${new URLSearchParams(query)}`;
    const found = await json(path).catch(() => null);
    return this.closed ? null : found;
  }

  /**
   * @param {number} ticks
   * @param {object} [input]
   * @returns {Promise<boolean>} whether the world can go on
   */
  async step(ticks, input) {
    const world = await this.#command("step", { ticks, input });
    if (world !== null) {
      this.input = input ?? this.input;
      this.failedLines = [];
    }
    return world?.stopped === null;
  }

  async restart() {
    this.#cursor = null;
    this.failedLines = [];
    hideProblem();
    await this.#command("reset", { keep: true });
    await this.#follow();
  }

  /** A new world at the tick on screen. */
  fork() {
    return this.#command("fork", { tick: this.latest && this.tick });
  }

  /** @param {LogLine[]} lines */
  showFailedLines(lines) {
    this.failedLines = lines;
    this.changed();
  }

  close() {
    this.closed = true;
    clearInterval(this.#poll);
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
      // Another client may have registered the script since the world was opened.
      if (problem.script) await this.#readSource();
      // The world has stopped or has been deleted, which asking for its next frame will show.
      if (this.closed || problem.status === 404 || (route === "step" && problem.status === 409)) return null;
      this.showFailedLines((problem.log ?? []).filter((line) => line.tick === problem.tick));
      showProblem(problem, problem.script ? this.source.scripts[problem.script] : undefined);
      return null;
    } finally {
      this.#commanded = true;
      this.#follow();
    }
  }

  #follow = coalesced(() => this.#attempt(() => this.#readLatest(), this.#gone));

  async #readLatest() {
    const own = this.#commanded;
    this.#commanded = false;
    const headers = this.#version ? { "If-None-Match": this.#version } : undefined;
    const response = await request(`${this.path}/frames/latest?${PICTURE}&timing=true`, { headers });
    if (response.status === 304) return;
    this.#accept(await frameIn(response));
    this.#version = response.headers.get("ETag") ?? "";
    // Something else is stepping the world, and is followed as closely as the page can draw.
    if (!own) requestAnimationFrame(this.#follow);
  }

  /** @param {Frame} frame */
  #accept(frame) {
    const before = this.latest;
    this.latest = frame;
    this.times.add(frame);
    if (!this.#commanded) this.input = frame.input;
    // A save that stopped the fight before the cursor may yet be undone.
    if (!this.lookingBack && frame.stopped === null) this.#cursor = null;
    if (frame.revision !== before?.revision) {
      this.#readPast();
      if (before !== undefined) this.#readSource();
    }
    this.changed();
  }

  /** If the tick is missing, the world has just been reset or deleted. */
  #readPast = coalesced(async () => {
    const problem = await this.#attempt(() => this.#readCursor(), this.#follow);
    if (problem === NO_CONNECTION) this.#readPastOnReconnection();
  });

  /** Polling asks only for the latest frame, so nothing else would ask for the cursor's again. */
  #readPastOnReconnection = coalesced(async () => {
    await reconnection();
    this.#readPast();
  });

  async #readCursor() {
    if (!this.lookingBack) return;
    this.#past = await frameIn(await request(`${this.path}/frames/${this.tick}?${PICTURE}`));
    this.changed();
  }

  async #readSource() {
    this.source = await jsonWithSeeds(`${this.path}/source?scenario=true`).catch(() => this.source);
    this.changed();
  }

  /**
   * @param {() => Promise<void>} reading
   * @param {() => void} missing for a 404
   * @returns {Promise<Problem | undefined>} why the reading failed, if it did
   */
  async #attempt(reading, missing) {
    if (this.closed) return;
    try {
      await reading();
      if (this.#outage !== null) hideProblem(this.#outage);
      this.#outage = null;
    } catch (error) {
      const problem = problemOf(error);
      if (this.closed) return;
      if (problem.status === 404) missing();
      else if (this.#outage === null) showProblem((this.#outage = problem));
      return problem;
    }
  }
}

/** @param {Response} response */
async function frameIn(response) {
  return new Frame(await response.arrayBuffer().catch(noAnswer));
}
