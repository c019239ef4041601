import { byId, make } from "../dom.js";

/** @import { Session } from "../world/session.js" */

/** The latest lines. It follows new ones unless the reader has scrolled up. */
export class LogPanel {
  #list = byId("log");
  /** @type {Map<LogLine, HTMLElement>} */
  #rows = new Map();

  /** @param {Session} session */
  show({ recording, cursor, frame }) {
    const list = this.#list;
    const following = list.scrollHeight - list.scrollTop - list.clientHeight < 8;
    const kept = new Set(recording.log);
    for (const [line, row] of this.#rows) {
      if (!kept.has(line)) {
        row.remove();
        this.#rows.delete(line);
      }
    }
    for (const line of recording.log) {
      const row = this.#rows.get(line) ?? list.appendChild(rowOf(line));
      this.#rows.set(line, row);
      row.classList.toggle("later", cursor !== null && line.tick > (frame?.tick ?? 0));
    }
    if (following) list.scrollTop = list.scrollHeight;
  }
}

/** @param {LogLine} line */
function rowOf({ tick, text }) {
  return make("li", "", make("span", "dim number", String(tick)), make("span", "text", text));
}
