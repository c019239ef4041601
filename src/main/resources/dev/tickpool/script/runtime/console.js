// `console`, which writes to the world's log.
import { Actor, Component } from "./actor.js";
import { tests, world } from "./host.js";

/** @type {(actor: any) => string} */
export const label = (actor) => `${actor.type}#${actor.id}`;

/** @type {(key: string, value: unknown) => unknown} */
function simplify(_key, value) {
  if (value instanceof Actor) return label(value);
  if (value instanceof Map || value instanceof Set) return [...value];
  return typeof value === "bigint" || (typeof value === "number" && value - value !== 0) ? `${value}` : value;
}

/** @type {(actor: any) => Record<string, unknown>} an actor as the data that is worth showing */
export function stateOf(actor) {
  const { name, x, y, z, vx, vy, vz, angle } = actor;
  const motion = z === 0 && vz === 0 ? { x, y, vx, vy, angle } : { x, y, z, vx, vy, vz, angle };
  return { ...(name !== null && { name }), ...motion, ...actor };
}

/** @type {(value: unknown) => string} */
function show(value) {
  if (typeof value !== "object" || value === null || value instanceof Error) return String(value);
  if (value instanceof Actor) return `${label(value)} ${show(stateOf(value))}`;
  if (value instanceof Component) return `a component of ${label(value.owner)} ${show({ ...value })}`;
  try {
    return JSON.stringify(value, simplify);
  } catch {
    return "[circular]";
  }
}

/** @type {(value: unknown) => number} */
const numeric = (value) => (typeof value === "symbol" || typeof value === "object" ? NaN : Number(value));

/** @type {Record<string, (value: unknown) => unknown>} as in Node */
const FORMATS = {
  d: numeric,
  i: (value) => Math.trunc(numeric(value)),
  f: numeric,
  s: show,
  o: show,
  O: show,
  c: () => "",
};

/** @param {unknown[]} values a text with specifiers first, or not */
function format(values) {
  const [first, ...rest] = values;
  if (typeof first !== "string" || rest.length === 0) return values.map(show).join(" ");
  const text = first.replace(/%([%difsoOc])/g, (whole, letter) =>
    letter === "%" ? "%" : rest.length > 0 ? String(FORMATS[letter](rest.shift())) : whole,
  );
  return [text, ...rest.map(show)].join(" ");
}

/** @param {unknown[]} values */
const log = (...values) => void world.log(format(values));

/** @type {(condition: unknown, ...values: unknown[]) => void} */
function assert(condition, ...values) {
  if (condition) return;
  const message = values.length > 0 ? `Assertion failed: ${format(values)}` : "Assertion failed";
  log(message);
  tests.assertionFailed(message);
}

/** @param {unknown[]} values */
function trace(...values) {
  log(values.length > 0 ? `Trace: ${format(values)}` : "Trace");
  for (const frame of world.stack().split("\n")) log(`    at ${frame}`);
}

/** @type {(row: unknown) => Record<string, unknown>} */
function cellsOf(row) {
  if (row instanceof Actor) return { id: row.id, type: row.type, ...stateOf(row) };
  return typeof row === "object" && row !== null ? { ...row } : { Values: row };
}

/** @type {(data: unknown, columns?: string[]) => void} a line for each row, since the log is one of lines */
function table(data, columns) {
  if (typeof data !== "object" || data === null) return log(data);
  const entries = data instanceof Map ? [...data] : Object.entries(data instanceof Set ? [...data] : data);
  const rows = entries.map(([, row]) => cellsOf(row));
  const names = Array.isArray(columns) ? columns : [...new Set(rows.flatMap(Object.keys))];
  /** @type {(value: unknown) => string} */
  const cell = (value) => (value === undefined ? "" : value instanceof Actor ? label(value) : show(value));
  const body = rows.map((row, at) => [entries[at][0], ...names.map((name) => row[name])]);
  const lines = [["(index)", ...names], ...body].map((line) => line.map(cell));
  const widths = lines[0].map((_, column) => lines.reduce((most, line) => Math.max(most, line[column].length), 0));
  for (const line of lines) {
    const padded = line.map((text, column) => text.padEnd(widths[column]));
    log(padded.join("  ").trimEnd());
  }
}

Object.assign(globalThis, { console: { log, info: log, warn: log, error: log, debug: log, assert, table, trace } });
