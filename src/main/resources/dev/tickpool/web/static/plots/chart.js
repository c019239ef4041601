import { shortFigure, theme } from "./theme.js";

/** Steps between the labels of an axis that counts. */
export const WHOLE = Array.from({ length: 15 }, (_, power) => [1, 2, 5].map((step) => step * 10 ** power)).flat();

/** Pixels to the right of a plot, for the outer half of a figure that labels its very end. */
export const FIGURE_ROOM = 26;

const labelFont = () => `11px ${theme("sans")}`;

/**
 * In pixels, on an axis.
 *
 * @param {string} label
 */
export function widthOf(label) {
  const pen = /** @type {CanvasRenderingContext2D} */ (document.createElement("canvas").getContext("2d"));
  pen.font = labelFont();
  return pen.measureText(label).width;
}

/**
 * @param {PlotAxis} [own]
 * @returns {PlotAxis}
 */
export function axis(own) {
  const font = labelFont();
  return {
    stroke: theme("dim"),
    font,
    labelFont: font,
    labelSize: 18,
    gap: 4,
    grid: { stroke: theme("grid"), width: 1 },
    ticks: { show: false },
    values: (_, splits) => splits.map(shortFigure),
    ...own,
  };
}

/**
 * Makes a plot that keeps to its parent's width for as long as it lives.
 *
 * @param {HTMLElement} parent
 * @param {number} height
 * @param {PlotOptions} options
 * @param {PlotData} data
 */
export function chart(parent, height, options, data) {
  const plot = new uPlot({ width: parent.clientWidth, height, ...options }, data, parent);
  const sizes = new ResizeObserver(() => {
    if (parent.clientWidth > 0 && parent.clientWidth !== plot.width)
      plot.setSize({ width: parent.clientWidth, height });
  });
  sizes.observe(parent);
  (plot.hooks.destroy ??= []).push(() => sizes.disconnect());
  return plot;
}
