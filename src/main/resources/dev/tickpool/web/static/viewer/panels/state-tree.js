import { make } from "../dom.js";

const ROWS_AT_ONCE = 100;
const LONGEST_LINE = 80;
/** The actor, a closed branch, and two levels of that for its one line. */
const LEAST_DEPTH = 4;
/** The most that the server reads. */
const DEEPEST = 64;
const UNREAD = '"[too deep]"';

/** Fields as a tree. A branch is known by its path, so it stays open from tick to tick, and from actor to actor. */
export class StateTree {
  /**
   * The paths of the open branches, as JSON.
   *
   * @type {Set<string>}
   */
  #open = new Set();
  /**
   * By path, for the branches of which the user has asked for more.
   *
   * @type {Map<string, number>}
   */
  #rowsWanted = new Map();

  /**
   * @param {HTMLElement} parent where its rows will be
   * @param {() => void} changed called when the rows must be made again
   */
  constructor(parent, changed) {
    parent.addEventListener("click", ({ target }) => {
      const button = target instanceof Element ? target.closest("button") : null;
      const { branch, more } = button?.dataset ?? {};
      if (branch !== undefined) this.#toggle(branch);
      else if (more !== undefined) this.#rowsWanted.set(more, 2 * this.#mostRows(more));
      else return;
      changed();
      // The redraw may have replaced the button, and a user of the keyboard would lose their place.
      if (branch !== undefined) [...parent.querySelectorAll("button")].find((each) => each.dataset.branch === branch)?.focus();
    });
  }

  /** How many levels of objects it takes to fill the open branches. */
  get depth() {
    const levels = [...this.#open].map((path) => JSON.parse(path).length - 1);
    return Math.min(LEAST_DEPTH + Math.max(0, ...levels), DEEPEST);
  }

  /**
   * The children of a description list.
   *
   * @param {object} holder an object or an array
   * @param {string[]} path starts with the component's name, or with "" for the actor's own fields
   * @returns {HTMLElement[]}
   */
  rows(holder, path) {
    const key = JSON.stringify(path);
    const members = Object.entries(holder);
    const most = this.#mostRows(key);
    const rows = members.slice(0, most).flatMap(([name, value]) => [make("dt", "", name), ...this.#value(value, [...path, name])]);
    if (members.length <= most) return rows;
    const more = make("button", "dim", `${members.length - most} more…`);
    more.dataset.more = key;
    return [...rows, make("dd", "inside", more)];
  }

  /**
   * @param {unknown} value
   * @param {string[]} path
   */
  #value(value, path) {
    const text = JSON.stringify(value);
    const holder = typeof value === "object" && value !== null && Object.keys(value).length > 0 ? value : null;
    if (holder === null && text.length <= LONGEST_LINE) return [make("dd", "", text)];
    const key = JSON.stringify(path);
    const open = this.#open.has(key);
    const line = text.replaceAll(UNREAD, "…");
    const button = make("button", open ? "dim" : "", line.length > LONGEST_LINE ? `${line.slice(0, LONGEST_LINE)}…` : line);
    button.dataset.branch = key;
    button.ariaExpanded = String(open);
    if (!open) return [make("dd", "", button)];
    return [make("dd", "", button), make("dd", "inside", holder ? make("dl", "facts", ...this.rows(holder, path)) : String(value))];
  }

  /** @param {string} key */
  #mostRows(key) {
    return this.#rowsWanted.get(key) ?? ROWS_AT_ONCE;
  }

  /**
   * Closing a branch closes those in it, so that their levels are no longer read.
   *
   * @param {string} key
   */
  #toggle(key) {
    if (!this.#open.delete(key)) return void this.#open.add(key);
    const within = `${key.slice(0, -1)},`;
    for (const path of this.#open) if (path.startsWith(within)) this.#open.delete(path);
  }
}
