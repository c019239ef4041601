import { hue } from "../../plots/theme.js";
import { byId, fill, make, swatch } from "../dom.js";

/** @import { Frame } from "../world/frame.js" */

const MOST_CATEGORIES = 40;
/** Types take the hues from the first on, so categories begin further round. */
const FIRST_HUE = 5;

/** The switches for the categories of drawings. A category stays listed once it has been seen. */
export class Layers {
  /** @type {Map<string, { box: HTMLInputElement, colour: string }>} */
  #categories = new Map();
  #list = byId("categories");
  #onlySelected = byId("only-selected", HTMLInputElement);

  /** @param {() => void} changed */
  constructor(changed) {
    byId("layers").addEventListener("change", changed);
  }

  clear() {
    this.#categories.clear();
    this.#list.replaceChildren();
    this.#onlySelected.checked = false;
  }

  /**
   * Lists the frame's categories, and gives its drawings that are switched on.
   *
   * @param {Frame | undefined} frame
   * @param {number | null} selected an id
   */
  show(frame, selected) {
    const drawings = frame?.drawings ?? [];
    for (const drawing of drawings) this.#include(drawing);
    byId("layers").hidden = this.#categories.size === 0;
    fill(byId("dropped"), frame?.droppedDrawings ? [`${frame.droppedDrawings} more were dropped`] : []);
    return drawings.filter(
      ({ category, actor }) =>
        (this.#categories.get(category)?.box.checked ?? true) && (!this.#onlySelected.checked || actor === selected),
    );
  }

  /** @param {string} category */
  colourOf = (category) => this.#categories.get(category)?.colour ?? hue(FIRST_HUE);

  /** @param {Drawing} drawing */
  #include({ category, color }) {
    if (this.#categories.has(category) || this.#categories.size === MOST_CATEGORIES) return;
    const box = Object.assign(make("input", ""), { type: "checkbox", checked: true });
    const colour = hue(FIRST_HUE + this.#categories.size);
    this.#categories.set(category, { box, colour });
    // One whose drawings bring their own colours has none to show.
    this.#list.append(make("label", "", box, color === null && swatch(colour), category));
  }
}
