/** Hues that tell types or series apart, and keep clear of the two that mean refused and recycled. */
const PALETTE = ["#5cb8ff", "#f28ce0", "#5fd69b", "#b69cff", "#e6e86a", "#4fdede", "#ff9770", "#a5d96a", "#c9d4e3"];

/** @type {Map<string, string>} */
const values = new Map();

/** @param {string} name of a custom property in theme.css, without its dashes */
export function theme(name) {
  const value = values.get(name) ?? getComputedStyle(document.documentElement).getPropertyValue(`--${name}`).trim();
  values.set(name, value);
  return value;
}

/** @param {number} index */
export function hue(index) {
  return PALETTE[index] ?? `hsl(${(index * 137.5) % 360} 70% 70%)`;
}

const PLAIN = new Intl.NumberFormat("en", { maximumFractionDigits: 2 });
const SMALL = new Intl.NumberFormat("en", { maximumSignificantDigits: 3 });
const COMPACT = new Intl.NumberFormat("en", { notation: "compact", maximumSignificantDigits: 4 });

/** @param {number | null | undefined} value */
export function figure(value) {
  if (value == null) return "–";
  return Math.abs(value) < 1 && Math.abs(value) > 1e-9
    ? SMALL.format(value)
    : PLAIN.format(Math.abs(value) < 1 ? 0 : value);
}

/** @param {number} value */
export function shortFigure(value) {
  return Math.abs(value) < 10_000 ? figure(value) : COMPACT.format(value);
}
