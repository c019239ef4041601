import { axis, chart } from "./chart.js";
import { figure, hue } from "./theme.js";

/**
 * A number's mean against the values of one varied key, with a line for each setting of the other keys.
 *
 * @typedef {object} Comparison
 * @property {string} key
 * @property {(number | string)[]} values ascending, if all are numbers
 * @property {Line[]} lines
 *
 * @typedef {{ label: string } & Record<"mean" | "low" | "high", (number | null)[]>} Line
 */

const LONGEST_LABEL = 14;

/**
 * @param {HTMLElement} parent
 * @param {Comparison} comparison
 */
export function metricPlot(parent, { key, values, lines }) {
  const numeric = values.every((value) => typeof value === "number");
  const places = numeric ? values : values.map((_, index) => index);
  const nameAt = (/** @type {number} */ place) => (numeric ? figure(place) : String(values[place]));
  const margin = (places[places.length - 1] - places[0]) / 12 || 1;
  const all = lines.flatMap((line) => [...line.mean, ...line.low, ...line.high]).filter((value) => value !== null);
  /** @type {PlotAxis} */
  const eachValue = {
    splits: () => places,
    values: (_, splits) => splits.map((place) => nameAt(place).slice(0, LONGEST_LABEL)),
  };
  /** @type {PlotOptions} */
  const options = {
    padding: [18, 12, 0, 0],
    cursor: { y: false, drag: { x: false } },
    scales: {
      x: { time: false, range: () => [places[0] - margin, places[places.length - 1] + margin] },
      y: { range: () => uPlot.rangeNum(Math.min(...all), Math.max(...all), 0.1, true) },
    },
    axes: [axis({ size: 22, ...((!numeric || places.length <= 10) && eachValue) }), axis({ size: 50, space: 28 })],
    series: [
      { label: key, value: (_, place) => (place == null ? "–" : nameAt(place)) },
      ...lines.map((line, index) => series(line, hue(index), numeric)),
    ],
    hooks: { draw: [(plot) => lines.forEach((line, index) => drawIntervals(plot, line, index))] },
  };
  chart(parent, 180, options, [places, ...lines.map((line) => line.mean)]);
}

/**
 * @param {Line} line
 * @param {string} colour
 * @param {boolean} joined values that are not numbers have nothing between them
 * @returns {PlotSeries}
 */
function series(line, colour, joined) {
  return {
    label: line.label,
    value: (_, mean) => figure(mean),
    stroke: colour,
    width: 1.5,
    points: { show: true, size: 7, fill: colour },
    ...(!joined && { paths: () => null }),
  };
}

/**
 * @param {Plot} plot
 * @param {Line} line
 * @param {number} index
 */
function drawIntervals(plot, line, index) {
  if (!plot.series[index + 1].show) return;
  const pixel = uPlot.pxRatio;
  plot.ctx.save();
  plot.ctx.fillStyle = hue(index);
  line.low.forEach((low, point) => {
    const high = line.high[point];
    if (low === null || high === null || low === high) return;
    const x = Math.round(plot.valToPos(plot.data[0][point], "x", true));
    const [top, bottom] = [high, low].map((value) => Math.round(plot.valToPos(value, "y", true)));
    plot.ctx.fillRect(x, top, pixel, bottom - top);
    for (const end of [top, bottom]) plot.ctx.fillRect(x - 3 * pixel, end, 7 * pixel, pixel);
  });
  plot.ctx.restore();
}
