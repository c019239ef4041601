import { axis, chart, FIGURE_ROOM, WHOLE } from "./chart.js";
import { figure, theme } from "./theme.js";

/**
 * How many runs gave each value. Bar i starts at `start + i * width`.
 *
 * @typedef {{ label: string, start: number, width: number, whole: boolean, runs: number[] }} Spread
 */

/**
 * @param {HTMLElement} parent
 * @param {Spread} spread
 */
export function histogram(parent, { label, start, width, whole, runs }) {
  // Whole numbers from 10 to 14 make a bar of width 5 whose middle is 12.
  const reach = (whole ? width - 1 : width) / 2;
  const middles = runs.map((_, bar) => start + bar * width + reach);
  const margin = Math.max(1, (8 - runs.length) / 2) * width;
  const range = (/** @type {number} */ middle) =>
    reach === 0 ? figure(middle) : `${figure(middle - reach)} to ${figure(middle + reach)}`;
  /** @type {PlotOptions} */
  const options = {
    padding: [18, FIGURE_ROOM, 0, 0],
    cursor: { y: false, drag: { x: false }, points: { show: false } },
    scales: {
      x: { time: false, range: () => [middles[0] - margin, middles[middles.length - 1] + margin] },
      y: { range: (_, _least, most) => [0, most] },
    },
    axes: [axis({ size: 22, ...(whole && { incrs: WHOLE }) }), axis({ incrs: WHOLE, size: 42, space: 24 })],
    series: [
      { label, value: (_, middle) => (middle == null ? "–" : range(middle)) },
      {
        label: "runs",
        value: (_, count) => figure(count),
        fill: theme("accent"),
        width: 0,
        points: { show: false },
        paths: uPlot.paths.bars?.({ size: [0.85, 56] }),
      },
    ],
  };
  chart(parent, 180, options, [middles, runs]);
}
