import { histogram } from "./histogram.js";
import { metricPlot } from "./metric-plot.js";
import { PoolPlot } from "./pool-plot.js";

/** @type {Record<string, (parent: HTMLElement, data: any) => void>} */
const KINDS = {
  pool: (parent, use) =>
    new PoolPlot(parent, { height: 180, legend: true }).show({ refused: [], recycled: [], ...use }),
  spread: histogram,
  metric: metricPlot,
};

/**
 * Draws each figure of a report from the data that it carries. The report must be on screen, to have a width.
 *
 * @param {HTMLElement} report
 */
export function drawFigures(report) {
  for (const figure of report.querySelectorAll("figure")) {
    const { kind = "", plot = "" } = figure.dataset;
    KINDS[kind](figure.appendChild(document.createElement("div")), JSON.parse(plot));
  }
}
