// The results as Markdown.
import { execFileSync } from "node:child_process";
import { availableParallelism, cpus, totalmem } from "node:os";
import { JAVA } from "./host.js";

/** @typedef {import("./contest.js").Laps} Laps */
/** @typedef {import("./sides.js").Side} Side */

export const HEADINGS = ["workload", "Tickpool", "against", "ratio (spread)", "must", "aim"];

/** @param {number[]} values */
const median = (values) => values.toSorted((a, b) => a - b)[values.length >> 1];

/** @param {number} value */
const digits = (value) => String(Number(value.toPrecision(3)));

/** @param {number} ratio */
const times = (ratio) => (ratio < 0.2 ? `1/${digits(1 / ratio)}` : digits(ratio));

/** @param {number} nanos */
function duration(nanos) {
  const step = Math.max(0, Math.min(3, Math.floor(Math.log10(nanos) / 3)));
  return `${digits(nanos / 1000 ** step)} ${["ns", "µs", "ms", "s"][step]}`;
}

/** @param {number} bytes */
export function size(bytes) {
  const step = Math.max(0, Math.min(2, Math.floor(Math.log10(bytes) / 3)));
  return `${digits(Math.round(bytes) / 1000 ** step)} ${["B", "kB", "MB"][step]}`;
}

/**
 * @param {string} goal
 * @param {boolean} met
 */
export const verdict = (goal, met) => `${goal}: ${met ? "met" : "**missed**"}`;

/**
 * A ratio is taken in each round, from turns that ran moments apart.
 *
 * @param {import("./contest.js").Row} row
 * @param {Laps} laps
 */
export function cells({ ours, other, must, orAs, aim, bytes }, laps) {
  /** @param {Side} side */
  const of = (side) => laps.get(side) ?? [];
  /** @param {Side[]} pair */
  const ratios = ([one, two]) => of(one).map((lap, round) => lap.nanos / of(two)[round].nanos);
  /** @param {Side} side */
  const cost = (side) =>
    `${side.name}: ${duration(median(of(side).map((lap) => lap.nanos)))}` +
    (bytes || !laps.has(other) ? `, ${size(median(of(side).map((lap) => lap.bytes)))}` : "");

  if (!laps.has(other))
    return [
      cost(ours),
      "",
      of(ours)
        .map(({ nanos }) => duration(nanos))
        .join(", "),
      "",
      "",
    ];
  const all = ratios([ours, other]);
  const ratio = median(all);
  const goals = [orAs && laps.has(orAs[0]) ? Math.max(must ?? 0, median(ratios(orAs))) : must, aim];
  return [
    cost(ours),
    cost(other),
    `${times(ratio)} (${times(Math.min(...all))} to ${times(Math.max(...all))})`,
    ...goals.map((goal) => (goal ? verdict(times(goal), ratio <= goal) : "")),
  ];
}

/** @param {string[]} row */
export const line = (row) => `| ${row.join(" | ")} |`;

export function hardware() {
  const [java] = execFileSync(JAVA, ["--version"], { encoding: "utf8" }).split("\n");
  const memory = Math.round(totalmem() / 2 ** 30);
  return `${availableParallelism()} cores of ${cpus()[0].model.trim()}, ${memory} GiB; ${java}; Node ${process.version}.`;
}
