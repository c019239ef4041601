import { axis, chart, FIGURE_ROOM, WHOLE } from "./chart.js";
import { figure, theme } from "./theme.js";

/**
 * A pool over time, in columns. A point may stand for several ticks: `active` is then the most in them, `least` the
 * fewest, and `refused` and `recycled` count what happened in them.
 *
 * @typedef {Record<"tick" | "active" | "size" | "refused" | "recycled", number[]> & { least?: number[] }} PoolUse
 */

const ACTIVE = 1;
const REFUSED = 3;
const RECYCLED = 4;
const STRIP = 5;
/** A click this near to a spike means the spike, which may be far thinner than a pixel. */
const SNAP_PIXELS = 4;

/** Active actors against the pool's size, under a strip each for refusals and recycles. */
export class PoolPlot {
  /** @type {number | null} */
  #markedTick = null;
  /** @type {number[]} */
  #least = [];
  /** @type {number | undefined} */
  #lastTick;
  #plot;

  /**
   * @param {HTMLElement} parent
   * @param {{ height: number, legend: boolean, clicked?: (tick: number) => void }} look
   */
  constructor(parent, { height, legend, clicked }) {
    /** @type {PlotSeries} */
    const line = { points: { show: false }, value: (_, value) => figure(value) };
    /** @type {PlotSeries} */
    const strip = { ...line, scale: "marks", paths: () => null };
    /** @type {(colour: string, dotSize?: number) => PlotSeries} */
    const curve = (colour, dotSize = 9) => ({
      ...line,
      stroke: colour,
      // At tick 0 there is one point, which makes no line.
      points: { show: ({ data }) => data[0].length === 1, size: dotSize, width: 1, fill: colour },
    });
    /** @type {PlotOptions} */
    const options = {
      padding: [2 * STRIP + 8, FIGURE_ROOM, 0, 0],
      legend: { show: legend },
      cursor: { show: legend, y: false, points: { show: false } },
      scales: {
        x: {
          time: false,
          range: ({ data }, first, last) => {
            if (this.#lastTick !== undefined) return [0, Math.max(this.#lastTick, 1)];
            return data[0].length > 1 ? [first, last] : aroundOne(data[0][0]);
          },
        },
        y: { range: (_, _least, most) => [0, Math.max(most, 1)] },
      },
      axes: [axis({ incrs: WHOLE, size: 22, space: 70 }), axis({ incrs: WHOLE, size: 42, space: 20 })],
      series: [
        { label: "tick", value: line.value },
        { ...curve(theme("accent")), label: "active", fill: `${theme("accent")}26`, width: 1.5 },
        { ...curve(theme("dim"), 4), label: "size", dash: [4, 4], paths: uPlot.paths.stepped?.({ align: 1 }) },
        { ...strip, label: "refused", stroke: theme("refused"), fill: theme("refused") },
        { ...strip, label: "recycled", stroke: theme("recycled"), fill: theme("recycled") },
      ],
      hooks: { draw: [(plot) => this.#drawLeast(plot), (plot) => this.#drawMarks(plot)] },
    };
    this.#plot = chart(parent, height, options, [[], [], [], [], []]);
    if (clicked) parent.addEventListener("click", ({ clientX }) => clicked(this.#tickAt(clientX)));
  }

  /**
   * @param {PoolUse} use
   * @param {number} [lastTick] makes the plot span from tick 0 to that one
   */
  show(use, lastTick) {
    this.#least = use.least ?? [];
    this.#lastTick = lastTick === undefined ? undefined : Math.max(lastTick, use.tick.at(-1) ?? 0);
    this.#plot.setData([use.tick, use.active, use.size, use.refused, use.recycled]);
  }

  /** @param {number | null} tick gets a line across the plot */
  mark(tick) {
    if (tick === this.#markedTick) return;
    this.#markedTick = tick;
    this.#plot.redraw(false);
  }

  destroy() {
    this.#plot.destroy();
  }

  /** @param {number} clientX */
  #tickAt(clientX) {
    const plot = this.#plot;
    const x = clientX - plot.over.getBoundingClientRect().left;
    const [from, to] = [plot.posToIdx(x - SNAP_PIXELS), plot.posToIdx(x + SNAP_PIXELS)];
    const near = Array.from(plot.data[ACTIVE].slice(from, to + 1), Number);
    const most = Math.max(...near);
    const isSpike = most > near[0] && most > near[near.length - 1];
    return isSpike ? plot.data[0][from + near.indexOf(most)] : Math.max(Math.round(plot.posToVal(x, "x")), 0);
  }

  /**
   * Darker below the fewest, so that a pool which keeps emptying does not look full.
   *
   * @param {Plot} plot
   */
  #drawLeast(plot) {
    const { ctx, bbox, data } = plot;
    const points = this.#least.map((least, at) => [plot.valToPos(data[0][at], "x", true), plot.valToPos(least, "y", true)]);
    if (points.length < 2) return;
    ctx.save();
    ctx.beginPath();
    ctx.moveTo(points[0][0], bbox.top + bbox.height);
    points.forEach(([x, y]) => ctx.lineTo(x, y));
    ctx.lineTo(points[points.length - 1][0], bbox.top + bbox.height);
    ctx.fillStyle = `${theme("accent")}40`;
    ctx.fill();
    ctx.restore();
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
