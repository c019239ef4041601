// Draws each figure of a report from the data that it carries.

import { histogram } from "../../web/static/plots/histogram.js";
import { metricPlot } from "../../web/static/plots/metric-plot.js";
import { PoolPlot } from "../../web/static/plots/pool-plot.js";

/** @type {Record<string, (parent: HTMLElement, data: any) => void>} */
const KINDS = {
  pool: (parent, use) =>
    new PoolPlot(parent, { height: 180, legend: true }).show({ refused: [], recycled: [], ...use }),
  spread: histogram,
  metric: metricPlot,
};

for (const figure of document.querySelectorAll("figure")) {
  const { kind = "", plot = "" } = figure.dataset;
  KINDS[kind](figure.appendChild(document.createElement("div")), JSON.parse(plot));
}
