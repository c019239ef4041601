import { figure } from "../../plots/theme.js";
import { problemOf } from "../api.js";
import { byId, facts, fill, make, patch } from "../dom.js";
import { lastActiveTick, readState } from "../world/actor-life.js";
import { StateTree } from "./state-tree.js";

/**
 * @import { Frame } from "../world/frame.js"
 * @import { Session } from "../world/session.js"
 * @import { Reading } from "../world/actor-life.js"
 */

/** The selected actor, and its state in the tick on screen, or its last state once it has been returned. */
export class ActorPanel {
  /** @type {number | null} */
  selected = null;
  /** A name that was searched for, until a tick on screen has it. */
  #sought = "";
  #body = byId("actor");
  #tree = new StateTree(this.#body, () => this.#treeChanged());
  /**
   * What the panel is up to date with.
   *
   * @type {Frame | null}
   */
  #shown = null;
  /** Counts what the user does, so that an answer to an earlier wish is dropped. */
  #wish = 0;
  /**
   * The latest reading of the selected actor.
   *
   * @type {Reading | null}
   */
  #seen = null;
  /** @type {Session | undefined} */
  #session;

  /** @param {number | null} id */
  select(id) {
    if (id !== this.selected) this.#seen = null;
    this.selected = id;
    this.#sought = "";
    this.#outdate();
  }

  /**
   * @param {Frame | undefined} frame
   * @param {1 | -1} way through the spawn order
   */
  selectNeighbour(frame, way) {
    if (!frame?.count) return;
    const row = this.selected === null ? -1 : frame.id.indexOf(this.selected);
    this.select(frame.id.at(row < 0 ? Math.min(way, 0) : (row + way) % frame.count) ?? null);
  }

  /**
   * An id stays selected while it is not active, and a name is sought in each tick until one has it.
   *
   * @param {Session} session
   * @param {string} idOrName
   */
  find(session, idOrName) {
    const id = /^#?(\d+)$/.exec(idOrName)?.[1];
    this.select(id === undefined ? null : Number(id));
    if (id === undefined) this.#sought = idOrName;
    session.changed();
  }

  /**
   * The selected actor as it was a tick before, if it was returned in this frame's tick.
   *
   * @param {Frame | undefined} frame
   */
  returnedIn(frame) {
    const seen = frame && this.#seenIn(frame);
    return frame && seen?.last && seen.tick === frame.tick - 1 ? seen.state : undefined;
  }

  /** @param {Session} session */
  async show(session) {
    this.#session = session;
    const { frame } = session;
    if (frame === undefined || (this.selected === null && !this.#sought)) {
      this.#shown = null;
      return this.#say("Click an actor, or press N, to see its state.");
    }
    // While another tick is being fetched, the frame on screen is about to go.
    if (frame === this.#shown || (session.lookingBack && frame.tick !== session.tick)) return;
    const wish = this.#wish;
    const reading = await this.#read(session, frame).catch((error) => void problemOf(error));
    // Reading the frame itself reports a failure.
    if (reading === undefined || wish !== this.#wish || session.closed) return;
    this.#shown = frame;
    if (reading === null) {
      const who = this.#sought ? `No actor named '${this.#sought}' is` : `#${this.selected} is not`;
      return this.#say(`${who} active in tick ${frame.tick}.`);
    }
    const changesCanvas = this.selected === null || (reading.last && reading !== this.#seen);
    [this.#seen, this.selected, this.#sought] = [reading, reading.state.id, ""];
    this.#describe(reading);
    if (changesCanvas) session.changed();
  }

  /**
   * @param {Session} session
   * @param {Frame} frame
   * @returns {Promise<Reading | null>} null if there is nothing to show in this tick
   */
  async #read(session, frame) {
    const { selected: id } = this;
    const { depth } = this.#tree;
    const actor = this.#sought || String(id);
    if (id === null || frame.id.includes(id)) {
      const now = await readState(session, session.lookingBack ? frame.tick : "latest", actor, depth);
      if (now !== null || frame.tick === 0) return now;
      if (id !== null) return this.#seenIn(frame);
    }
    const seen = this.#seenIn(frame);
    const earlier = seen !== null && seen.tick < frame.tick ? seen : null;
    if (earlier?.last && earlier.depth >= depth) return earlier;
    if (frame.tick === 0 || (seen !== null && frame.tick <= seen.state.spawnTick)) return null;
    // The tick of a finding is often the one in which its actor was returned.
    const from = earlier?.tick ?? frame.tick - 1;
    const tick = id === null || earlier?.last ? from : await lastActiveTick(session, id, from, frame.tick);
    const last = tick === null ? null : await readState(session, tick, actor, depth);
    return last && { ...last, last: !frame.id.includes(last.state.id) };
  }

  /**
   * The latest reading, unless a restart or a save has changed the past since.
   *
   * @param {Frame} frame
   */
  #seenIn(frame) {
    return this.#seen?.revision === frame.revision ? this.#seen : null;
  }

  #outdate() {
    this.#shown = null;
    this.#wish++;
  }

  /** A branch opens at once with what is known, and its deeper levels are then read. */
  #treeChanged() {
    if (this.#seen !== null) this.#describe(this.#seen);
    this.#outdate();
    this.#session?.changed();
  }

  /** @param {Reading} reading */
  #describe({ state, tick, last }) {
    patch(this.#body, inFull(state, this.#tree));
    fill(byId("actor-note"), [last ? `in tick ${tick}; returned in ${tick + 1}` : `in tick ${tick}`]);
  }

  /** @param {string} text */
  #say(text) {
    fill(this.#body, [make("p", "empty", text)]);
    fill(byId("actor-note"), []);
  }
}

/**
 * @param {ActorState} actor
 * @param {StateTree} tree
 */
function inFull(actor, tree) {
  return [
    make(
      "h3",
      "",
      actor.name ?? actor.type,
      make("span", "dim", ` ${actor.name === null ? "" : actor.type} #${actor.id}`),
    ),
    list([
      ["position", vector(actor.x, actor.y, actor.z)],
      ["velocity", vector(actor.vx, actor.vy, actor.vz)],
      ["angle", `${figure(actor.angle)}°`],
      actor.pool !== null && ["pool", `${actor.pool}[${actor.poolIndex}]`],
      ["spawnTick", String(actor.spawnTick)],
      !!actor.lifeSpan && ["lifeSpan", `${figure(actor.lifeSpan)} s`],
      ["tick", describe(actor.tick)],
    ]),
    make("dl", "facts", ...tree.rows(actor.state, [""])),
    ...actor.components.flatMap((component) => [
      make("h3", "", component.name, make("span", "dim", " component")),
      make("dl", "facts", ...facts([["tick", describe(component.tick)]]), ...tree.rows(component.state, [component.name])),
    ]),
  ];
}

/** @param {([string, string] | false)[]} pairs */
function list(pairs) {
  return make("dl", "facts", ...facts(pairs.filter((pair) => pair !== false)));
}

/** @param {number[]} parts */
function vector(...parts) {
  return parts
    .filter((part, axis) => axis < 2 || part !== 0)
    .map(figure)
    .join("  ");
}

/** @param {TickFunction} tick */
function describe({ group, actualGroup, interval, enabled, prerequisites }) {
  const parts = [
    group === actualGroup ? group : `${group} → ${actualGroup}`,
    interval > 0 && `every ${interval} s`,
    prerequisites.length > 0 && `after ${prerequisites.join(", ")}`,
    !enabled && "disabled",
  ];
  return parts.filter(Boolean).join(", ");
}
