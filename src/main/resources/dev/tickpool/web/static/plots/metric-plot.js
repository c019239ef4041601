import { axis, chart, FIGURE_ROOM, widthOf } from "./chart.js";
import { shortened } from "./labels.js";
import { figure, hue, theme } from "./theme.js";

/**
 * A number's mean against the values of one varied key, with a line for each setting of the other keys.
 *
 * @typedef {object} Comparison
 * @property {string} key
 * @property {(number | string)[]} values ascending, if all are numbers
 * @property {Line[]} lines
 * @property {Aim} [aim]
 *
 * @typedef {{ target: number, band?: number[] }} Aim a result that is sought, and between which values it lies
 *
 * @typedef {{ label: string } & Record<"mean" | "low" | "high", (number | null)[]>} Line
 */

/** With more values than this, an axis of numbers labels round ones, and an axis of names slants them. */
const MOST_LABELS = { numbers: 10, names: 4 };

/**
 * @param {HTMLElement} parent
 * @param {Comparison} comparison
 */
export function metricPlot(parent, { key, values, lines, aim }) {
  const numeric = values.every((value) => typeof value === "number");
  const places = numeric ? values : values.map((_, index) => index);
  const nameAt = (/** @type {number} */ place) => String(numeric ? place : values[place]);
  const margin = (places[places.length - 1] - places[0]) / 12 || 1;
  const all = lines.flatMap((line) => [...line.mean, ...line.low, ...line.high]).filter((value) => value !== null);
  if (aim) all.push(aim.target);
  const names = numeric ? places.map(nameAt) : shortened(places.map(nameAt));
  const slanted = !numeric && places.length > MOST_LABELS.names;
  /** @type {PlotAxis} */
  const along =
    numeric && (aim || places.length > MOST_LABELS.numbers)
      ? { size: 22, values: (_, splits) => splits.map(String) }
      : {
          size: slanted ? 80 : 22,
          rotate: slanted ? 45 : 0,
          splits: () => places,
          values: () => names,
        };
  // A slanted label starts at its place, and a level one has its middle there.
  const overhang = Math.max(...names.slice(-2).map(widthOf)) * (slanted ? Math.SQRT1_2 : 0.5);
  /** @type {PlotOptions} */
  const options = {
    padding: [18, Math.max(FIGURE_ROOM, Math.ceil(overhang)), 0, 0],
    cursor: { y: false, drag: { x: false } },
    scales: {
      x: { time: false, range: () => [places[0] - margin, places[places.length - 1] + margin] },
      y: { range: () => uPlot.rangeNum(Math.min(...all), Math.max(...all), 0.1, true) },
    },
    axes: [axis(along), axis({ size: 50, space: 28 })],
    series: [
      { label: key, value: (_, place) => (place == null ? "–" : nameAt(place)) },
      ...lines.map((line, index) => series(line, hue(index), numeric && !aim)),
    ],
    hooks: {
      drawAxes: [(plot) => aim && drawAim(plot, aim)],
      draw: [(plot) => lines.forEach((line, index) => drawIntervals(plot, line, index))],
    },
  };
  chart(parent, slanted ? 238 : 180, options, [places, ...lines.map((line) => line.mean)]);
}

/**
 * @param {Line} line
 * @param {string} colour
 * @param {boolean} joined names have nothing between them, and a search's points are too noisy to join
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
 * @param {Aim} aim
 */
function drawAim(plot, { target, band }) {
  const { ctx, bbox } = plot;
  ctx.save();
  ctx.fillStyle = ctx.strokeStyle = theme("good");
  ctx.lineWidth = uPlot.pxRatio;
  ctx.setLineDash([5 * uPlot.pxRatio]);
  const y = plot.valToPos(target, "y", true);
  ctx.stroke(new Path2D(`M${bbox.left} ${y}h${bbox.width}`));
  if (band) {
    const [left, right] = band.map((value) => plot.valToPos(value, "x", true));
    ctx.globalAlpha = 0.18;
    ctx.fillRect(left, bbox.top, Math.max(right - left, 2 * uPlot.pxRatio), bbox.height);
  }
  ctx.restore();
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
