/** @type {Record<string, string | undefined>} */
const INPUTS = { ArrowLeft: "left", ArrowRight: "right", ArrowUp: "up", ArrowDown: "down", Space: "fire" };
const NAMES = /** @type {string[]} */ (Object.values(INPUTS));

/** The arrow keys and space, as `world.input`. A world gets no input until one of them is pressed. */
export class GameKeys {
  /** @type {Set<string>} */
  #held = new Set();
  /**
   * Those pressed since the last step, so that a tap between two steps is not lost.
   *
   * @type {Set<string>}
   */
  #tapped = new Set();
  #hints;

  /**
   * @param {HTMLElement} target takes the keys while it has the focus
   * @param {HTMLElement} hints has an element with `data-input` for each
   */
  constructor(target, hints) {
    this.#hints = hints.querySelectorAll("kbd");
    let tabbing = false;
    document.addEventListener("pointerdown", () => (tabbing = false));
    document.addEventListener("keydown", (event) => {
      tabbing ||= event.key === "Tab";
      const input = INPUTS[event.code];
      if (input === undefined || event.altKey || event.metaKey) return;
      // A menu or slider keeps the focus after the pointer has used it. It keeps the keys only if Tab led there.
      if (event.target instanceof Element && event.target.matches("select, [type=range]") && !tabbing) target.focus();
      if (document.activeElement !== target) return;
      event.preventDefault();
      this.#held.add(input);
      if (!event.repeat) this.#tapped.add(input);
      this.#showHeld();
    });
    target.addEventListener("keyup", (event) => {
      this.#held.delete(INPUTS[event.code] ?? "");
      this.#showHeld();
    });
    target.addEventListener("blur", () => {
      this.#held.clear();
      this.#showHeld();
    });
  }

  /**
   * The input for the next step, or undefined if the world can keep the one that it has: each change is a journal entry.
   *
   * @param {unknown} current the world's input, which may be from an earlier page, or be a bot's
   */
  take(current) {
    const down = new Set([...this.#held, ...this.#tapped]);
    this.#tapped.clear();
    const stands = isFromKeys(current) ? NAMES.every((name) => current[name] === down.has(name)) : down.size === 0;
    return stands ? undefined : Object.fromEntries(NAMES.map((name) => [name, down.has(name)]));
  }

  /** For when the next step is not the one that they were meant for. */
  forgetTaps() {
    this.#tapped.clear();
  }

  #showHeld() {
    for (const hint of this.#hints) hint.classList.toggle("held", this.#held.has(hint.dataset.input ?? ""));
  }
}

/**
 * @param {unknown} input
 * @returns {input is Record<string, unknown>}
 */
function isFromKeys(input) {
  return input instanceof Object && Object.keys(input).length === NAMES.length && NAMES.every((name) => name in input);
}
