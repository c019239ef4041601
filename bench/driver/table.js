// The results as Markdown.
import { execFileSync } from "node:child_process";
import { availableParallelism, cpus, totalmem } from "node:os";
import { JAVA } from "./host.js";

/** @typedef {import("./contest.js").Laps} Laps */
/** @typedef {import("./sides.js").Side} Side */

export const HEADINGS = ["workload", "Tickpool", "against", "Tickpool takes (spread)"];

/** @param {number[]} values */
const median = (values) => values.toSorted((a, b) => a - b)[values.length >> 1];

/** @param {number} value */
export const digits = (value) => String(Number(value.toPrecision(3)));

/** @param {number} ratio */
const times = (ratio) => (ratio < 0.1 ? `1/${digits(1 / ratio)}` : digits(ratio));

/** @param {number} nanos */
export function duration(nanos) {
  const step = Math.max(0, Math.min(3, Math.floor(Math.log10(nanos) / 3)));
  return `${digits(nanos / 1000 ** step)} ${["ns", "µs", "ms", "s"][step]}`;
}

/** @param {number} bytes */
export function size(bytes) {
  const step = Math.max(0, Math.min(2, Math.floor(Math.log10(bytes) / 3)));
  return `${digits(Math.round(bytes) / 1000 ** step)} ${["B", "kB", "MB"][step]}`;
}

/** @typedef {{ name: string, nanos: number[], bytes?: number[] }} Times one side's, in each round */

/**
 * A ratio is taken in each round. A side that ran once stands in every round.
 *
 * @param {Times} ours
 * @param {Times} other
 */
export function compared(ours, other) {
  /** @param {Times} side */
  const cost = ({ name, nanos, bytes }) =>
    `${name}: ${duration(median(nanos))}${bytes ? `, ${size(median(bytes))}` : ""}`;
  if (!(other.nanos[0] > 0)) return [cost(ours), "", ours.nanos.map(duration).join(", ")];
  const theirs = (/** @type {number} */ round) =>
    other.nanos.length === ours.nanos.length ? other.nanos[round] : median(other.nanos);
  const ratios = ours.nanos.map((nanos, round) => nanos / theirs(round));
  const ratio = median(ratios);
  const spread = ratios.length > 1 ? ` (${times(Math.min(...ratios))} to ${times(Math.max(...ratios))})` : "";
  return [cost(ours), cost(other), `${times(ratio)} ${ratio < 1 ? "of the time" : "times as long"}${spread}`];
}

/**
 * @param {import("./contest.js").Row} row
 * @param {Laps} laps
 */
export function cells({ ours, other, bytes }, laps) {
  /** @param {Side} side */
  function timesOf(side) {
    const own = laps.get(side) ?? [];
    return {
      name: side.name,
      nanos: own.map((lap) => lap.nanos),
      bytes: bytes ? own.map((lap) => lap.bytes) : undefined,
    };
  }
  return compared(timesOf(ours), timesOf(other));
}

/** @type {(name: string, bytes: number, before: number) => string[]} */
export const heapsCompared = (name, bytes, before) => [
  `${name}: ${size(bytes)}`,
  `before: ${size(before)}`,
  `${digits(bytes / before)} times as much`,
];

/** @param {string[]} row */
export const line = (row) => `| ${row.join(" | ")} |`;

export function hardware() {
  const [java] = execFileSync(JAVA, ["--version"], { encoding: "utf8" }).split("\n");
  const memory = Math.round(totalmem() / 2 ** 30);
  return `${availableParallelism()} cores of ${cpus()[0].model.trim()}, ${memory} GiB; ${java}; Node ${process.version}.`;
}
