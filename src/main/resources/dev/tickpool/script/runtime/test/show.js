// Values as a test's messages show them: as they would be written, and short enough to read.
import { Actor } from "../actor.js";
import { label, stateOf } from "../console.js";

const DEPTH = 4;
const MOST_ITEMS = 20;
const LONGEST_TEXT = 500;

/** @type {(items: any[], each: (item: any) => string) => string} */
function listed(items, each) {
  const more = items.length > MOST_ITEMS ? [`and ${items.length - MOST_ITEMS} more`] : [];
  return [...Array.from(items.slice(0, MOST_ITEMS), each), ...more].join(", ");
}

/** @type {(key: string) => string} */
const keyOf = (key) => (/^[A-Za-z_$][\w$]*$/.test(key) ? key : JSON.stringify(key));

/** @type {(value: any, depth?: number) => string} */
export function show(value, depth = 0) {
  if (typeof value === "string") {
    return JSON.stringify(value.slice(0, LONGEST_TEXT)) + (value.length > LONGEST_TEXT ? "…" : "");
  }
  if (typeof value === "function") return value.name || "a function";
  if (typeof value === "bigint") return `${value}n`;
  if (typeof value !== "object" || value === null) return Object.is(value, -0) ? "-0" : String(value);
  if (value instanceof Error || value instanceof RegExp || typeof value.asymmetricMatch === "function") {
    return String(value);
  }
  if (value instanceof Date) return `Date(${value.getTime()})`;
  if (value instanceof Actor && depth > 1) return label(value);
  if (depth === DEPTH) return "…";

  const inner = (/** @type {unknown} */ item) => show(item, depth + 1);
  if (Array.isArray(value)) return `[${listed(value, inner)}]`;
  const kind = value instanceof Actor ? label(value) : (Object.getPrototypeOf(value)?.constructor?.name ?? "Object");
  if (value instanceof Map) return `Map {${listed([...value], ([key, item]) => `${inner(key)} => ${inner(item)}`)}}`;
  if (value instanceof Set || ArrayBuffer.isView(value)) {
    return `${kind} [${listed(Array.from(/** @type {any} */ (value)), inner)}]`;
  }
  const entries = Object.entries(value instanceof Actor ? stateOf(value) : value);
  const members = listed(entries, ([key, item]) => `${keyOf(key)}: ${inner(item)}`);
  return `${kind === "Object" ? "" : `${kind} `}{${members && ` ${members} `}}`;
}
