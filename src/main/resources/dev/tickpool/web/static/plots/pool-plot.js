import { axis, chart, WHOLE } from "./chart.js";
import { figure, theme } from "./theme.js";

/**
 * A pool over time, in columns. `refused` and `recycled` count what happened since the point before.
 *
 * @typedef {Record<"tick" | "active" | "size" | "refused" | "recycled", number[]>} PoolUse
 */

const REFUSED = 3;
const RECYCLED = 4;
const STRIP = 5;

/** Active actors against the pool's size, under a strip each for refusals and recycles. */
export class PoolPlot {
  /** @type {number | null} */
  #markedTick = null;
  #plot;

  /**
   * @param {HTMLElement} parent
   * @param {{ height: number, legend: boolean }} look
   */
  constructor(parent, { height, legend }) {
    /** @type {PlotSeries} */
    const line = { points: { show: false }, value: (_, value) => figure(value) };
    /** @type {PlotSeries} */
    const strip = { ...line, scale: "marks", paths: () => null };
    /** @type {PlotOptions} */
    const options = {
      padding: [2 * STRIP + 8, 12, 0, 0],
      legend: { show: legend },
      cursor: { show: legend, y: false, points: { show: false } },
      scales: {
        x: {
          time: false,
          range: ({ data }, first, last) => (data[0].length > 1 ? [first, last] : aroundOne(data[0][0])),
        },
        y: { range: (_, _least, most) => [0, Math.max(most, 1)] },
      },
      axes: [axis({ incrs: WHOLE, size: 22, space: 70 }), axis({ incrs: WHOLE, size: 42, space: 20 })],
      series: [
        { label: "tick", value: line.value },
        { ...line, label: "active", stroke: theme("accent"), fill: `${theme("accent")}26`, width: 1.5 },
        { ...line, label: "size", stroke: theme("dim"), dash: [4, 4], paths: uPlot.paths.stepped?.({ align: 1 }) },
        { ...strip, label: "refused", stroke: theme("refused"), fill: theme("refused") },
        { ...strip, label: "recycled", stroke: theme("recycled"), fill: theme("recycled") },
      ],
      hooks: { draw: [(plot) => this.#drawMarks(plot)] },
    };
    this.#plot = chart(parent, height, options, [[], [], [], [], []]);
  }

  /**
   * @param {PoolUse} use
   * @param {number | null} [markedTick] gets a line across the plot
   */
  show(use, markedTick = null) {
    this.#markedTick = markedTick;
    this.#plot.setData([[...use.tick], [...use.active], [...use.size], [...use.refused], [...use.recycled]]);
  }

  destroy() {
    this.#plot.destroy();
  }

  /** @param {Plot} plot */
  #drawMarks(plot) {
    const { ctx, bbox, data } = plot;
    const pixel = uPlot.pxRatio;
    const across = (/** @type {number} */ tick) => Math.round(plot.valToPos(tick, "x", true));
    const [first, last] = plot.series[0].idxs ?? [0, -1];
    ctx.save();
    for (const series of [REFUSED, RECYCLED].filter((index) => plot.series[index].show)) {
      const top = bbox.top - (series === REFUSED ? 2 * STRIP + 4 : STRIP + 3) * pixel;
      ctx.fillStyle = theme(series === REFUSED ? "refused" : "recycled");
      for (let point = first; point <= last; point++) {
        if (data[series][point]) ctx.fillRect(across(data[0][point]) - pixel, top, 2 * pixel, STRIP * pixel);
      }
    }
    if (this.#markedTick !== null) {
      ctx.fillStyle = theme("text");
      ctx.fillRect(across(this.#markedTick), bbox.top, pixel, bbox.height);
    }
    ctx.restore();
  }
}

/**
 * @param {number} [tick] the only one so far
 * @returns {[number, number]}
 */
function aroundOne(tick = 0) {
  return [tick, tick + 1];
}
