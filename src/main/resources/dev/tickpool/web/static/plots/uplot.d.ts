// Both the viewer and the reports load uPlot as a classic script, which makes it a global.
import UPlot from "uplot";

declare global {
  type Plot = UPlot;
  type PlotOptions = Omit<UPlot.Options, "width" | "height">;
  type PlotData = UPlot.AlignedData;
  type PlotAxis = UPlot.Axis;
  type PlotSeries = UPlot.Series;
}
