import { figure } from "../../plots/theme.js";
import { json } from "../api.js";
import { byId, make } from "../dom.js";

/**
 * @import { Frame } from "../world/frame.js"
 * @import { Session } from "../world/session.js"
 */

/** As many as a world keeps by default. */
const MOST_LINES = 10_000;

/**
 * The lines that the world has kept, and then those of a failure. It scrolls to the tick on screen when that is moved,
 * and follows new lines unless the reader has scrolled up.
 */
export class LogPanel {
  #list = byId("log");
  /** @type {{ line: KeptLine, row: HTMLElement, gapBefore: HTMLElement | null }[]} */
  #kept = [];
  /** @type {{ lines: LogLine[], rows: HTMLElement[] }} */
  #failed = { lines: [], rows: [] };
  /** @type {Frame | undefined} */
  #readUpTo;
  /** The tick that the list was last scrolled to; Infinity is the world's latest. */
  #scrolledTo = Infinity;

  /** @param {Session} session */
  async show(session) {
    const { latest } = session;
    const replayed = latest?.revision !== this.#readUpTo?.revision;
    const after = replayed ? 0 : (this.#kept.at(-1)?.line.sequence ?? 0);
    const lines = latest === this.#readUpTo ? [] : await readLines(session, after).catch(() => null);
    if (lines === null || session.closed) return;
    const list = this.#list;
    const following = list.scrollHeight - list.scrollTop - list.clientHeight < 8;
    if (replayed) this.clear();
    this.#readUpTo = latest;
    this.#append(lines.slice(-MOST_LINES));
    this.#showFailed(session.failedLines);
    const shown = session.lookingBack ? session.tick : Infinity;
    for (const { line, row } of this.#kept) row.classList.toggle("later", line.tick > shown);
    if (shown !== this.#scrolledTo || (following && !session.lookingBack)) this.#scrollTo(shown);
  }

  /**
   * Puts the last line up to that tick at the bottom. `scrollIntoView` would move the page too.
   *
   * @param {number} tick
   */
  #scrollTo(tick) {
    this.#scrolledTo = tick;
    const list = this.#list;
    const row = this.#kept.findLast(({ line }) => line.tick <= tick)?.row;
    if (tick === Infinity) list.scrollTop = list.scrollHeight;
    else if (row === undefined) list.scrollTop = 0;
    else list.scrollTop += Math.ceil(row.getBoundingClientRect().bottom - list.getBoundingClientRect().top - list.clientHeight);
  }

  clear() {
    this.#list.replaceChildren();
    this.#kept = [];
    this.#failed = { lines: [], rows: [] };
    this.#readUpTo = undefined;
    this.#scrolledTo = Infinity;
  }

  /** @param {KeptLine[]} lines */
  #append(lines) {
    const end = this.#failed.rows[0] ?? null;
    for (const line of lines) {
      const missing = line.sequence - 1 - (this.#kept.at(-1)?.line.sequence ?? 0);
      const gapBefore = missing > 0 ? this.#list.insertBefore(gap(missing), end) : null;
      this.#kept.push({ line, gapBefore, row: this.#list.insertBefore(rowOf(line), end) });
    }
    const dropped = this.#kept.splice(0, this.#kept.length - MOST_LINES);
    if (dropped.length === 0) return;
    const first = this.#kept[0];
    [first, ...dropped].forEach(({ gapBefore }) => gapBefore?.remove());
    dropped.forEach(({ row }) => row.remove());
    first.gapBefore = this.#list.insertBefore(gap(first.line.sequence - 1), first.row);
  }

  /** @param {LogLine[]} lines */
  #showFailed(lines) {
    if (lines === this.#failed.lines) return;
    this.#failed.rows.forEach((row) => row.remove());
    this.#failed = { lines, rows: lines.map((line) => this.#list.appendChild(rowOf(line, "failed"))) };
  }
}

/**
 * @param {Session} session
 * @param {number} after a sequence
 */
async function readLines({ path }, after) {
  /** @type {KeptLine[]} */
  let lines = [];
  /** @type {Page<KeptLine>} */
  let page = { items: [], next: after };
  while (page.next !== null) {
    page = await json(`${path}/log?after=${page.next}&limit=${MOST_LINES}`);
    lines = lines.concat(page.items);
  }
  return lines;
}

/** @param {LogLine} line */
function rowOf({ tick, text }, className = "") {
  return make("li", className, make("span", "dim number", String(tick)), make("span", "text", text));
}

/** @param {number} count */
function gap(count) {
  return make("li", "gap", `${figure(count)} ${count === 1 ? "line is" : "lines are"} no longer kept`);
}
