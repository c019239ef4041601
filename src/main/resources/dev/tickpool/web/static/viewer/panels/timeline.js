import { hue } from "../../plots/theme.js";
import { json, problemOf } from "../api.js";
import { byId, fill, make } from "../dom.js";

/** @import { Session } from "../world/session.js" */

/** A row shows its latest marks, since more would not fit side by side. */
const MOST_IN_A_ROW = 300;

/** The selected actor's life, with a row for its events and one for each text or boolean field that changed. */
export class TimelinePanel {
  #panel = byId("timeline-panel");
  #rows = byId("timeline");
  /** The world's revision and last tick, and the actor, that the rows are of. */
  #shown = "";
  #span = { first: 0, length: 1 };

  /** @param {(tick: number) => void} seek */
  constructor(seek) {
    this.#rows.addEventListener("click", ({ target }) => {
      if (target instanceof HTMLButtonElement) seek(Number(target.value));
    });
  }

  /**
   * @param {Session} session
   * @param {() => number | null} selected gives an id
   */
  async read(session, selected) {
    const [id, { latest }] = [selected(), session];
    this.#panel.hidden = id === null;
    const wanted = `${latest?.revision} ${latest?.tick} ${id}`;
    if (id === null || latest === undefined || wanted === this.#shown) return;
    if (!this.#shown.endsWith(` ${id}`)) this.#say("Replaying…");
    try {
      /** @type {Timeline} */
      const timeline = await json(`${session.path}/actors/${id}/timeline`);
      if (session.closed || id !== selected()) return;
      this.#fill(timeline);
      this.#shown = wanted;
      this.point(session.tick);
    } catch (error) {
      this.#say(problemOf(error).detail);
    }
  }

  /** @param {number} tick the one on screen */
  point(tick) {
    this.#rows.style.setProperty("--now", this.#share(tick));
  }

  /** @param {Timeline} timeline */
  #fill({ actor, tick, marks, cut }) {
    if (marks.length === 0) return this.#say(`#${actor} has not been active up to tick ${tick}.`);
    const first = marks[0].tick;
    const last = marks.find(({ kind }) => kind === "return")?.tick ?? tick;
    this.#span = { first, length: last - first + 1 };
    const rows = [...Map.groupBy(marks, ({ field }) => field)]
      .filter(([field, own]) => field === undefined || own.length > 1 || own[0].tick > first)
      .flatMap(([field, own]) => [
        make("dt", "", field ?? "life"),
        make("dd", "", ...(field === undefined ? this.#events(own) : this.#stretches(field, own, last))),
      ]);
    fill(this.#rows, rows);
    fill(byId("timeline-note"), [`ticks ${first} to ${last}${cut ? "; there was too much to keep it all" : ""}`]);
  }

  /** @param {TimelineMark[]} marks */
  #events(marks) {
    const shown = [marks[0], ...marks.slice(1).slice(-MOST_IN_A_ROW)];
    return shown.map(({ tick, kind, value }) => this.#button(`event ${kind}`, tick, `${kind}: ${value}`, ""));
  }

  /**
   * @param {string} field
   * @param {TimelineMark[]} marks
   * @param {number} last
   */
  #stretches(field, marks, last) {
    const values = [...new Set(marks.map(({ value }) => value))];
    return marks.slice(-MOST_IN_A_ROW).map(({ tick, value }, i, all) => {
      const text = String(value ?? "–");
      const button = this.#button("stretch", tick, `${field}: ${text}`, text);
      button.style.width = `${(100 * ((all[i + 1]?.tick ?? last + 1) - tick)) / this.#span.length}%`;
      button.style.color = hue(values.indexOf(value));
      return button;
    });
  }

  /**
   * @param {string} className
   * @param {number} tick
   * @param {string} what
   * @param {string} text
   */
  #button(className, tick, what, text) {
    const label = `${what}, tick ${tick}`;
    const button = Object.assign(make("button", className, text), { value: tick, title: label, ariaLabel: label });
    button.style.left = this.#share(tick);
    return button;
  }

  /** @param {number} tick */
  #share(tick) {
    return `${(100 * (tick - this.#span.first)) / this.#span.length}%`;
  }

  /** @param {string} text */
  #say(text) {
    this.#shown = "";
    fill(this.#rows, []);
    fill(byId("timeline-note"), [text]);
  }
}
